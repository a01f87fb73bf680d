## The language

language-name = English
# The other words that --language takes, with commas between. Case and accents do not matter.
language-other-names = inglés, eng
# Words that show a typed claim to be in this language, and so must not be English words too. English needs none.
language-common-words = { "" }

## Names, as the teacher types them. A translation can choose by $name.

name-of-board = { $name }
page-board-name = { name-of-board }
name-of-strategy = { $name }
name-of-grid = { $name }
# $direction is N, NE, E, SE, S, SW, W or NW.
name-of-direction = { $direction }

## Lists

list-and = { $most } and { $last }
list-or = { $most } or { $last }
list-more = { $count } more

