"""Words for what a look holds."""

from game.files.phrases import heading as heading
from game.views.table import Look, Track


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def describe(look: Look) -> str:
    """All that a look says, apart from its name, as lines of text."""
    lines = [look.caption, look.story, look.text]
    lines += [f"{track.name}: {track_value(track)}" for track in look.tracks]
    lines += [badge.text for badge in look.badges]
    return "\n".join(line for line in lines if line)


def track_value(track: Track) -> str:
    return track.boxes[track.at] if 0 <= track.at < len(track.boxes) else "–"
