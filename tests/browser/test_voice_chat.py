import re

from playwright.sync_api import expect

from support.games import Table


def test_a_game_is_played_wholly_by_copied_messages(gm):
    names = ["@everyone", "*Al*", "Cy", "Dee", "Eli"]
    tables = (Table(names, seed=seed).dealt() for seed in range(99))
    table = next(t for t in tables if t.each("card")[2] == "multihat")
    gm.resume(table).tap("Playing online", "I’m the GM")
    assert "\\*Al\\*" in gm.copied("Copy the group’s briefing")
    for name in names:
        message = gm.copied("Copy the private message for " + name)
        assert message.startswith("PRIVATE, for ")
        assert "reply with 1, 2 or 3" in message
        assert "@everyone" not in message
        assert ("poison" in message) == ("Your card: Traitor" in message)
        gm.tap(name + " picked 3")
    assert "poison" in gm.sees("Send the message again").copied("Copy the private message for Cy")
    gm.tap("Begin the story").roll(2, seat=3, aid=[4]).tap("More", "Voice chat")
    assert "Dee 3, Eli 1 · Streak 0" in gm.copied("Copy the status")
    gm.tap("Back to the game").steal().go("play/messages").tap("I’m the GM")
    assert "Who is a Traitor?" in gm.copied("Copy the private message for Dee")
    gm.tap("Enter the accusations", "I’m the GM")
    gm.live.locator("summary").click()
    gm.main.locator('[name=by3][value="2"]').check()
    gm.tap("Save the accusations", "That’s right").reveal_all()
    recap = gm.tap("Recap").copied("Copy the recap")
    assert re.search("The verdicts.*Cy (won|lost) as Traitor.*Dee .*Accused Cy", recap, re.S)


def test_where_the_clipboard_is_denied_the_text_can_be_selected(visit):
    gm = visit(script="delete Navigator.prototype.clipboard; document.execCommand = () => false")
    gm.resume(Table().playing()).go("play/chat").tap("Copy the status")
    expect(gm.page.locator("dialog")).to_contain_text("The clipboard is off")
    assert gm.page.evaluate("getSelection().toString()").startswith("Trust: Ana 2")


def test_a_denied_clipboard_shows_an_export_only_when_it_must_and_never_for_long(visit):
    gm = visit(script="delete Navigator.prototype.clipboard")
    gm.resume(Table().playing()).go("games").tap("Copy as text")
    expect(gm.page.locator("#toast")).to_contain_text("Copied")
    expect(gm.page.locator("dialog")).to_be_empty()
    gm.page.evaluate("document.execCommand = () => false")
    expect(gm.tap("Copy as text").page.locator("dialog textarea")).to_contain_text("traitor")
    gm.page.evaluate("dispatchEvent(new Event('blur'))")
    expect(gm.page.locator("dialog")).to_be_empty()
