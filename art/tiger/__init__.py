"""The Third Fish: its cast, props, scenery and chapters. The story is in docs/stories/tiger.md."""
