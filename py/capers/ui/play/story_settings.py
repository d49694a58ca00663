"""How the GM wants the story told: its length, a scene of their own, and sound."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.session.views import allows
from capers.ui.controls import button, choice, form, group, link, signed, submit, text_area
from capers.ui.layout import aside, dock, panel, row
from capers.ui.markup import Html, joined, tag
from capers.ui.play.ways import lengths
from capers.ui.words import difficulty

if TYPE_CHECKING:
    from capers.ui.context import Context


def settings(context: Context) -> Html:
    story = context.table["story"]

    def switch(name: str, icon: str, label: str, detail: str) -> Html:
        control = button(
            signed(icon, label), "story.switch", name, "chip", name in context.switches
        )
        return tag('div class="switch"', control, aside(detail))

    can_change = story and allows(context.table, "set_scene")
    return panel(
        context.title,
        aside(
            _("Scenes and tips are this edition’s ideas. They change none of the author’s rules.")
        ),
        joined(tag("h2", _("Length")), lengths(story)) if story and can_change else "",
        tag("h2", _("On this device")),
        switch("plain", "log", _("Plain tracker"), _("No scenes, tips or passages to read."))
        if context.table["has_gm"]
        else "",
        switch(
            "sound",
            "sound",
            _("Sound"),
            _("For rolls and big moments, never for a secret. An iPhone on silent plays none."),
        ),
        switch("vibration", "dice", _("Vibration"), _("The same, on phones that allow it.")),
        row(link(signed("book", _("Read the opening again")), "play/opening/0", "quiet"))
        if allows(context.table, "set_scene")
        else "",
    )


def own_scene(context: Context) -> Html:
    draft, story, scene = context.draft, context.table["story"], context.table["scene"]
    replaces_the_grab = scene and scene["beat"] == "grab" and not context.table["scene_rolls"]
    is_grab = bool(draft.all("grab", ["1"] if replaces_the_grab else []))
    levels = [
        choice("radio", difficulty(needed), "needed", needed, needed == draft.number("needed", 2))
        for needed in (1, 2, 3)
    ]
    example = _("A goose has the only key, and is sitting on it.")
    return panel(
        context.title,
        form(
            draft,
            text_area(_("What is in the way?"), "scene", draft.text("scene"), 3, example),
            group(_("Difficulty"), levels),
            choice("checkbox", _("This is the grab: success steals the Lemon"), "grab", 1, is_grab)
            if story and story["is_near_the_grab"]
            else "",
            dock(submit(_("Set the scene"), "story.own")),
        ),
    )
