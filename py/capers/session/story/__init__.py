"""The story: ours, optional, and no rule. `director` is the way in. See docs/story.md."""
