## Paper Boxing: how a match stands. Headlines have no full stop.

boxing-knocks-out = { $winner } knocks out { $loser } in round { $round }
boxing-beats = { $winner } beats { $loser } { $high }–{ $low }
boxing-drawn = { $first } and { $second } draw { $score }–{ $score }
boxing-unplayed = { $first } against { $second }: no round played yet
boxing-leads = { $leader } leads { $chaser } { $high }–{ $low } after { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
boxing-level = { $first } and { $second } are level at { $score }–{ $score } after { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
# A headline, a round's result or the rules, where it stands as a sentence.
boxing-full-stop = { $headline }.

## Rules

boxing-standard-rules = Standard rules
# $variations is a list of the four names below.
boxing-varied-rules = With { $variations }
boxing-adversarial = adversarial grids
boxing-knockdowns = knockdowns
boxing-knockouts = knockouts
boxing-flexible = flexible grids

## Moves, rounds and margins

# $direction is as a player types it, such as SE.
boxing-move = { name-of-direction } ({ $number })
boxing-no-move = 0, trapped
boxing-round-won = { $name }'s { $high } beats { $low } by { $margin }
boxing-round-tied = Both play { $number }, and nobody scores
# $waste is the total by which the winning margins exceed 1.
boxing-margins = { $name } won { $won ->
        [one] { $won } round
       *[other] { $won } rounds
    }, by { $winning } on average, and wasted { $waste }; lost by { $losing } on average.
boxing-margins-none-lost = { $name } won { $won ->
        [one] { $won } round
       *[other] { $won } rounds
    }, by { $winning } on average, and wasted { $waste }; lost none.
boxing-margins-none-won = { $name } won no round; lost by { $losing } on average.
boxing-margins-all-tied = { $name } won no round; lost none.

## Remarks on a round. A new line is where a slide breaks a long one; elsewhere it is a space.

boxing-event-trapped = { $name } is trapped, and plays 0 from here on.
boxing-event-knockdown =
    A knockdown:
    { $name } scores 2.
boxing-event-knockout =
    A knockout:
    { $name } wins the match.
boxing-event-out-of-reach =
    This settles the match:
    { $name } cannot catch up.
boxing-event-both-trapped = Neither player can move again, so this settles the match.
boxing-event-last-round = The last round settles the match.
boxing-review-mistake =
    Mistake by { $name }:
    { $played }.
boxing-review-better = Better was { $better }.
boxing-review-unlucky =
    Bad luck for { $name }:
    a sound move, but a wrong guess.
boxing-review-doomed = From here { $name } cannot avoid a trap.

## Where a review starts

boxing-review-from-start = The value for { $name } at the start is { $value }.
boxing-review-from-round = The review starts with round { $round }, when the value for { $name } is { $value }.
