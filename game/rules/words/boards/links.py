"""Functions of links: the routes of a map, as things."""

from game.rules.compiler.expressions.functions import WEIGHT, function
from game.rules.runtime.board import links
from game.rules.runtime.limits import spend
from game.rules.runtime.state import State
from game.rules.runtime.values import Thing

_LINKS = "list of link"


@function("links_at", "links_at(me.place)", {"space": "space"}, gives=_LINKS)
def links_at(state: State, space: Thing) -> tuple[Thing, ...]:
    """The [links](links.md) that end at a space."""
    return space.fixtures


@function("links_between", "links_between(me.place, port)", {"a": "space", "b": "space"}, gives=_LINKS)
def links_between(state: State, a: Thing, b: Thing) -> tuple[Thing, ...]:
    """The links that have these two ends, in the order drawn."""
    spend(state, len(a.fixtures))
    return tuple([link for link in a.fixtures if b in link.ends and a is not b])


function(
    "joins",
    "joins(my_links, ticket.start, ticket.goal)",
    {"along": _LINKS, "a": "space", "b": "space"},
    gives="truth",
    doc="Whether these links lead from one space to the other, in any number of steps.",
)(links.joins)
function(
    "cheapest_links",
    "cheapest_links(me.place, port, links, weigh=each.length)",
    {"start": "space", "end": "space", "along": _LINKS},
    {"weigh": WEIGHT},
    gives=_LINKS,
    doc="The links of a cheapest way, in order; empty if there is none. Each costs `weigh`, or else 1.",
)(links.cheapest_links)
function(
    "longest_line",
    "longest_line(my_links, weigh=each.length)",
    {"along": _LINKS},
    {"weigh": WEIGHT},
    gives=_LINKS,
    doc="The links of the longest unbroken line, in order. It may pass a space twice, but no link. Each counts for "
    "`weigh`, or else 1.",
)(links.longest_line)
