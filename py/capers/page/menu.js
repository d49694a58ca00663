// Opening and closing the menu. It is a popover, which needs no script, where the browser has them.

const menu = document.getElementById("menu");
const menuButton = document.querySelector(".to-menu");
const isExpanded = () => menuButton.getAttribute("aria-expanded") === "true";

// Says whether it was open.
function closeMenu() {
  const wasOpen = menu.hidePopover ? menu.matches(":popover-open") : isExpanded();
  if (wasOpen) menu.hidePopover ? menu.hidePopover() : menuButton.click();
  return wasOpen;
}

// Before iOS 17, Chrome 114 and Firefox 125, shell.css shows the menu while its button is expanded.
if (!menu.hidePopover) {
  const expand = (on) => menuButton.setAttribute("aria-expanded", on);
  expand(false);
  menuButton.onclick = () => expand(!isExpanded());
  document.addEventListener("pointerdown", ({ target }) => target.closest("#menu, .to-menu") || closeMenu());
}

// Once the bridge is there, it closes the menu as it shows the passage.
menu.addEventListener("click", ({ target }) => !globalThis.capersBridge && target.closest("a") && closeMenu());
// A tablet that is turned on its side has the menu beside the page.
matchMedia("(min-width: 1000px)").addEventListener?.("change", closeMenu);
