//! The words and idioms of textbooks, in the notation of [`super::pattern`].
//!
//! A word that could change a meaning in a way that no rule follows, such as "some", "or" and "as", is only ever part
//! of an idiom. Alone it is unknown, and the text is refused.

use super::concept::Concept::{self, *};
use super::concept::{Few as F, Kind, Left as L, Link as K, Sides as S, Together as T, Where as W};

pub fn idioms() -> impl Iterator<Item = &'static (Concept, &'static str)> {
    super::fillers::FILLERS.iter().chain(IDIOMS)
}

#[rustfmt::skip]
const IDIOMS: &[(Concept, &str)] = &[
    (Stop, "."),
    (Comma, ","),
    (And, "and|but|(as well as)|(together|along with)"),
    (Then, "then|so|(implies|guarantees|ensures|means|forces that?)"),
    (From, "from|of|(out of)|off|out|in|on|at"),
    (With, "with|by|using|use|(by means of)|(obtained|formed|made|created by?)"),
    (For, "for|(in order for|to|that)|(to guarantee|ensure)"),
    (Or, "or"),
    (Which, "that|which|whose|where|(in|from|of which)|(such that)"),
    (IsThat, "is that"),
    (Be, "IS|got|remains|remain|stay|stays|(continues to be|have|admit)|placed|was|were|been|has|have|had|having|get|\
        gets|becomes|LIE|(to be|have)|\
        (turn|turns out to be|have)|(happen|happens to be|have)|\
        admits|\
        admit|allows|permits|possesses|possess|allow"),
    (Be, "leaves|leave|leaving|yields|gives|produces|(results in)|makes|make|renders|(to leave|admit)|contains|\
        produce|yield|render|(end up with)|obtain|(are|is left with)|creates"),
    (It, "it|this"),
    // The board.
    (Dominoes, "(a|an|the|each|every|(a single)|SET|only|exactly)? NUMBER? DOMINO"),
    (Dominoes, "(since|as|where|and|(such|so that))? (each|every|a|1|(a single) DOMINO)|(each of which)|each|dominoes \
        COVERS TWO"),
    (Dominoes, "SET? NUMBER? DOMINO ,? (that|which|(each of which)|each)? each? \
        COVERS TWO"),
    (Dominoes, "(as many DOMINO as YOU like|want|need)|(a|an large|unlimited? bag|supply of DOMINO)|\
        (each|every|a domino is a? SMALL PIECE?)"),
    (Dominoes, "(a large? bag|supply|set of)? NUMBER? DOMINO (of? such a? size?)|so that they|each COVERS TWO"),
    (Board(Kind::Unsaid), "a|any region|figure|shape"),
    (Board(Kind::Mutilated), "DET? PLAIN* SIZE? mutilated SIZE? CHESS"),
    (Rest, "(the|all? remaining|other|leftover|surviving|undamaged|unbroken|intact|good|usable|available|uncut|\
        untouched|empty|free|unoccupied|uncovered|unblocked|open \
        NUMBER? squares)|(the remaining|\
        other NUMBER)|\
        (the|all NUMBER remaining|other|leftover squares)|(the NUMBER? squares that|which? REMAIN)|ALL|\
        (the rest|remainder)|(what REMAIN)|(the result)|(everything else)|something|(all? the others)|\
        (all that REMAIN)|(everything that? REMAIN)|\
        (the squares left over|behind)|(what is left over|behind)|(the leftovers|remains)|(whatever REMAIN)"),
    (Rest, "(the|a|this CHANGED? region|figure|shape|area|part|portion|graph|surface|ring|frame (that? REMAIN|\
        results)?)|\
        (the SHAPE that? REMAIN|results)"),
    (Board(Kind::Rectangle), "(LEAD (even|odd sided|area?)? rectangle|rectangles|(rectangular GRID|CHESS) TAIL)|\
        (DET? even|odd sided|area GRID)"),
    (Board(Kind::Square), "(LEAD (even|odd sided|sized|order?)? square GRID|CHESS TAIL)"),
    (Board(Kind::Chessboard), "(LEAD CHESS TAIL)|(DET? standard board)"),
    (Board(Kind::Unsaid), "(LEAD GRID TAIL)|(DET? PLAIN* SIZE square|region?)|b|g"),
    (Area, "((although|though|(even though) it has)|(despite having)|all)? its|the? MANY free|empty? squares \
        (in total|all)?"),
    (Tally, "(even though)|although|though? (there are)|(it? has)|leaves|leaving? \
        (MANY black|white squares? and|but only? MANY black|white squares|ones?)|(MANY squares of each color) REMAIN?"),
    (Step, "and|which|,? then? (there are|remain)|(it|(the CHANGED? board)|(the rest)? has)|(this|it? leaves)|\
        leaving|(YOU? are left with)? 2? more|fewer (black|white squares? REMAIN? than black|white squares|ones?)|\
        (squares of 1 color than of? the other) REMAIN? ,|.? and? so|hence|therefore|thus"),
    (Sides(S::EvenArea), "(at least 1 (of its|the)? side|sides|dimension|dimensions \
        (of DET rectangle|(rectangular? GRID))? (is even)|(has even length))|(an even number of squares)|(even area)|\
        (mn|nm|(the|its area)|(the number of squares) SO even)|\
        ((at least 1 of)|(1 of)|either? VAR or|and|, VAR is even)|(at least 1 even side|dimension)|\
        (at least 1 side|dimension is even)|(the product mn is even)|\
        (VAR and VAR are not both odd)|(an even side|dimension)"),
    (Sides(S::EvenByOdd), "(VAR IS? even and|, VAR IS? odd)|(VAR IS? odd and|, VAR IS? even)|\
        (1 even side|dimension? and 1 odd side|dimension)|(1 odd side|dimension? and 1 even side|dimension)|\
        (exactly 1 of VAR and|, VAR is even|odd)|(VAR + VAR SO odd)|\
        (VAR and VAR (have|(are of) UNLIKE parity|parities)|(differ in parity))|(sides of UNLIKE parity)|\
        (1 side|dimension is? even and|, the other is? odd)|(1 side|dimension is? odd and|, the other is? even)"),
    (Sides(S::SameParity), "(VAR + VAR SO even)|(VAR and VAR have|(are of) the same parity)"),
    (Sides(S::BothEven), "(VARS SO even INTEGER)|(even INTEGER VAR and|, VAR)|\
        (even sides|dimensions|(side length|lengths)|side|order)|\
        (an even number of rows and (an even number of)? columns)|(sides of even length)|\
        (an even number of squares on|along each|every side)"),
    (Sides(S::BothOdd), "(VARS SO odd INTEGER)|(odd INTEGER VAR and|, VAR)|\
        (odd sides|dimensions|(side length|lengths)|side|order)|(sides of odd length)|\
        (an odd number of rows and (an odd number of)? columns)|(mn|nm SO odd)|(odd area)|\
        (with an odd number of squares (on|along each|every side)?)"),
    (Sides(S::Named { is_even: true }), "(VAR SO even INTEGER)|(all|every|any|each? even INTEGER VAR)"),
    (Sides(S::Named { is_even: false }), "(VAR SO odd INTEGER)|(all|every|any|each? odd INTEGER VAR)"),
    (Sides(S::Bounded), "(all|every|any? INTEGER VAR|VARS|both SO BOUND)|\
        (of|with side|sides|(side length|lengths)|order|dimensions of? BOUND)"),
    (Sides(S::Any), "(for all|every|any|each INTEGER VAR|VARS)|(of any size|dimensions)|\
        ((for all|every|any|each)|whatever|(regardless of)|(no matter) the? value|values of VAR)|(regardless of VAR)|\
        (whatever VAR is)|(whatever|(regardless of)|(no matter what?) its|the size|length|dimensions (of the board)?)"),
    (Filler, "(no matter what VAR is)|\
        (VAR|VARS IS a? positive integer|integers)"),
    (DarkCorners, "(with|has|having black|white corners|(corner squares))|\
        (colored? whose|((so|such that)|where|with the|its|all? 4?) corners|(corner squares) are|colored|(are \
        colored)? \
        black|white)|(the|its corners being black|white)"),
    (Filler, "colored (in the usual|standard way)|(alternately? black and white alternately?)|(as usual)"),
    // What is removed.
    (Remove, "remove|removes|removed|removing|removal|missing|blocked|blocking|lacking|lacks|loses|lost|minus|less|\
        without|gone|taken|takes|taking|took|away|cut|(except|apart|save for|from)|(left? uncovered)|(left bare)|\
        (after the removals)|(off limits)|(deprived|stripped|shorn|robbed|bereft of)|sans|lose|losing|lack|occupied|\
        (with the exception of)|(get|gets|got rid of)|(do|does away with)|(set aside)|(out of bounds|use|play)|\
        (KNOCK out|off|away)|(leave|leaves|leaving|left out)"),
    (The, "the|its|these|those|their"),
    (A, "a|an|(a|1 single)|(just|only 1)"),
    (Filler, "any|whichever|(no matter which|what)|(regardless of which)|(any|every choice of)"),
    (Number, "NUMBER|(1|2|3 other|more|further)|(a|any|every|each? pair of)"),
    (Namely, ",? namely"),
    (Both, "both|(both|each of)|(all of?)"),
    (Other, "(the other 1?)|another"),
    (Few(F::Exactly), "exactly|precisely NUMBER"),
    (Few(F::AtLeast), "(at least NUMBER)|either"),
    (Bound, "BOUND"),
    (Few(F::Neither), "neither|none"),
    (Square, "(unit|1x1|single? square POINT?)|hole|puncture"),
    (Squares, "(unit|1x1? squares POINTS?)|holes|punctures|ones"),
    (Them, "they|them"),
    (Corners, "corners|(corner unit? squares|ones|pieces|tiles)"),
    (Noun(W::Corner), "corner"),
    (Noun(W::Named), "(at|in square?)|only|both? NAMED alone?"),
    (Noun(W::MidSide), "(center square?)|midpoint of|on a|an|1|any (of its|the)? side|sides|edge|edges"),
    (Adjective(W::MidSide), "(edge|side center)|(center|mid edge|side)"),
    (Adjective(W::Center), "very|exact? center"),
    (Adjective(W::Dark), "colored? black colored?"),
    (Adjective(W::Light), "colored? white colored?"),
    (Adjective(W::Edge), "edge|boundary|border"),
    (Adjective(W::NoCorner), "noncorner|(non corner)"),
    (Lying(W::NoCorner), "other than a corner square?"),
    (Adjective(W::Inside), "interior|inner"),
    (Adjective(W::TopLeft), "(top left hand?)|northwest|(north west)"),
    (Adjective(W::TopRight), "(top right hand?)|northeast|(north east)"),
    (Adjective(W::BottomLeft), "(bottom left hand?)|southwest|(south west)"),
    (Adjective(W::BottomRight), "(bottom right hand?)|southeast|(south east)"),
    (Adjective(W::Left), "leftmost"),
    (Adjective(W::Right), "rightmost"),
    (Adjective(W::Top), "top"),
    (Adjective(W::Bottom), "bottom"),
    (Lying(W::TopLeft), "in|at the top left HAND"),
    (Lying(W::TopRight), "in|at the top right HAND"),
    (Lying(W::BottomLeft), "in|at the bottom left HAND"),
    (Lying(W::BottomRight), "in|at the bottom right HAND"),
    (Lying(W::Corner), "(in|on|at the? corners)|(IN a corner)"),
    (Lying(W::Edge), "IN the|an|its edge|boundary|border|perimeter|rim"),
    (Lying(W::Inside), "(IN the|its interior)|(strictly inside)|(away from the edge|boundary|border)"),
    (Lying(W::Center), "IN the|its center"),
    (Lying(W::Top), "IN|of the|its top|last row|edge"),
    (Lying(W::Bottom), "IN|of the|its bottom|first row|edge"),
    (Lying(W::Left), "IN|of the|its (left hand?)|leftmost|first column|edge"),
    (Lying(W::Right), "IN|of the|its (right hand?)|rightmost|last column|edge"),
    (Lying(W::Dark), "SUM is? even"),
    (Lying(W::Light), "SUM is? odd"),
    (Lying(W::EvenLines), "(both? LINES are? both? even)|(even coordinates)"),
    (Lying(W::OddLines), "(both? LINES are? both? odd)|(odd coordinates)"),
    (Lying(W::EvenRow), "IN? (an? even numbered? row)|(even numbered? rows)"),
    (Lying(W::OddRow), "IN? (an? odd numbered? row)|(odd numbered? rows)"),
    (Lying(W::EvenColumn), "IN? (an? even numbered? column)|(even numbered? columns)"),
    (Lying(W::OddColumn), "IN? (an? odd numbered? column)|(odd numbered? columns)"),
    (Lying(W::LeftHalf), "IN|of the|its left half"),
    (Lying(W::RightHalf), "IN|of the|its right half"),
    (Lying(W::Row), "IN|of row NUMBER"),
    (Lying(W::Column), "IN|of column NUMBER"),
    (Lying(W::CornerColor), "(the same color as the corners|(corner squares))|(the majority|corner color)|\
        (the color of the corners)|(the same color as a corner square?)|(colored like the corners)|\
        (color matches|(agrees with)|(is the same as) (that of)? the corners)|(shares|share the color of the corners)|\
        (the same color as the 4 corners|(corner squares))|(the corners color)|\
        (match|matches|matching|agrees|agree with? the corners|(corner squares) in color)|\
        (shares|share|sharing|matches|matching (its color with the corners)|(the corners|corner color))|\
        (the more common|numerous|frequent color)|(colored (the same)? as the corners)|(the color of a corner)|\
        (the color of the corner squares)|(the same color as the|its center square?)|\
        (the color of its corners)|(the same color as its corners)"),
    (Lying(W::OtherColor), "(the minority color)|(the less common|numerous|frequent color)|(the rarer|scarcer color)|\
        (differ|differs|different in color from the corners)|(the non corner color)|\
        (the|a opposite|different color to|from the corners)|\
        (the color opposite to? (that of)? the corners)|(the color that|which? the corners do not have)|\
        (color differs|(is different|opposite) from|to (that of)|(the color of)? the corners)|\
        (colored differently|oppositely from|to the corners)|(the|a UNLIKE color from|to|than that of the corners)"),
    (Adjective(W::CornerColor), "(majority|corner colored)|(majority|corner color)"),
    (Adjective(W::OtherColor), "minority color|colored"),
    (Lying(W::BesideCorner), "(orthogonally|edge|directly|immediately? adjacent|next to)|beside|\
        (share|shares|sharing a|an side|edge with) (a corner square?)|(1 of the|its corners)"),
    (Set(4, T::AllCorners), "(all of? the|its? 4? corners|(corner squares))|(each|every corner square?)"),
    (Set(2, T::AroundCorner), "(the 2)|both (neighbors of)|(squares adjacent|next to) a|1 corner square?"),
    (Set(4, T::Block), "(a|any|1 BLOCK)|(a|any corner BLOCK)|(a|any 2x2 corner block)|(the|its CORNER BLOCK)|\
        (a|the BLOCK (IS? removed|missing|(cut out|off|away?))? IN|of (a|any|1|the corner)|(the|its CORNER corner?))"),
    (Together(T::OneOfEachColor), "(1 of|from each color class?)|(1 of each)"),
    (Set(2, T::OneOfEachColor), "1|a square of|from each color class?"),
    (Together(T::TwoOfEachColor), "2 of each color"),
    (Set(4, T::TwoOfEachColor), "2 squares of each color"),
    (Set(4, T::TwoOfEachColor), "2 squares of 1 color and 2 squares? of the other color?"),
    (Together(T::MainDiagonal), "IN|of the|its main|long|principal|leading diagonal (from NAMED to NAMED)?"),
    (Together(T::HalfTurn), "(placed|located? symmetric placed? about|(with respect to)|around|through the|its center)|\
        (centrally symmetric)"),
    (Together(T::OddRowsApart), "(ROWS have UNLIKE parity|parities)|(an odd number of rows apart)"),
    (Together(T::OddColumnsApart), "(COLUMNS have UNLIKE parity|parities)|(an odd number of columns apart)"),
    (Set(2, T::DifferentRows), "1|a square removed? from|in each of? the? 2? row|rows"),
    (Set(2, T::SameColumn), "a|an|1|any whole|entire|full|complete|single? column"),
    (Together(T::Distance), "(at a? taxicab|manhattan? distance of? NUMBER (from (each other)|(1 another))?)|\
        (exactly? NUMBER steps|moves apart)|(DISTANCE exactly? NUMBER)"),
    (Together(T::AdjacentRows), "adjacent|consecutive rows"),
    (Together(T::AdjacentColumns), "adjacent|consecutive columns"),
    (Together(T::EvenRowsApart), "(ROWS have the same parity)|(an even number of rows apart)"),
    (Together(T::EvenColumnsApart), "(COLUMNS have the same parity)|(an even number of columns apart)"),
    (Together(T::Between), "(separated by exactly|just? NUMBER|a|(a single) square|squares)|\
        (exactly|just? NUMBER|(a single) square|squares LIE? between them)"),
    (Together(T::OddBetween), "(separated by an odd number of squares)|(an odd number of squares LIE? between them)"),
    (Together(T::EvenBetween), "(separated by an even number of squares)|(an even number of squares LIE? \
        between them)"),
    (Together(T::SameColor), "(the? same|identical|equal|matching|like color|colors|colored class?)|(of 1 color)|\
        (share|shares|sharing a|their|(the same) color)|(identically|similarly colored)|(colored alike|(the same))|\
        (match|agree in color)|(both black|white or both black|white)|(alike in color)|\
        (the same side|part|class of the bipartition)|(the same partite set)|(of the same parity)|monochromatic|\
        (the|their colors match|agree)|\
        (the|their colors are the same)"),
    (Together(T::DifferentColors), "(the? UNLIKE color|colors|colored classes?)|(the other color)|\
        (UNLIKE sides|parts|classes of the bipartition)|(do not match in color)|(of UNLIKE parity)|\
        (oppositely|differently colored)|(colored differently|oppositely)|(differ|different|opposite in color)|\
        (the|their colors differ)|(the|their colors are UNLIKE)"),
    (Together(T::SameLine), "SAME row or (IN? the same)? column"),
    (Together(T::SameRow), "(SAME row)|(share a row)"),
    (Together(T::SameColumn), "(SAME column)|(share a column)"),
    (Together(T::DifferentRows), "different|separate rows"),
    (Together(T::DifferentColumns), "different columns"),
    (Together(T::Diagonal), "(a bishop's move apart)|((the same)|(a common)|1 diagonal)|(share a diagonal)"),
    (Together(T::CornerToCorner), "(diagonally adjacent)|(touch|touching|meet only? at a corner|square|point only?)|\
        (touch|touching diagonally)|(share|sharing only a corner|square)"),
    (Together(T::Adjacent), "(orthogonally|edge? adjacent (to each other)?)|\
        (next|adjacent to (each other)|(1 another)|it)|(side by side)|(share|sharing|shares a|an common? side|edge)|\
        neighbors|(a common|shared side|edge)|(a|an side|edge in common)|(edge to edge)|(beside (each other)|\
        (1 another))|\
        (touch|touching|meet|meeting|joined along a|an side|edge)|(form|forming a domino)|(side adjacent)"),
    (Together(T::InRow), "horizontally adjacent"),
    (Together(T::InColumn), "vertically adjacent"),
    (Together(T::NotAdjacent), "nonadjacent|(non adjacent)"),
    (Together(T::Opposite), "(diagonally|diametrically|directly? opposite|opposing|opposed|antipodal ((to|\
        from)? each other)?)|\
        (at opposite ends of a|the long|main? diagonal)"),
    (Set(2, T::Opposite), "(the 2? squares at opposite ends of a|the long|main? diagonal)|\
        (both|(the 2) ends|(end squares) of a|the|1|its long|main diagonal)|\
        (the? 2? diagonal corners|(corner squares))"),
    (Together(T::OppositeEdges), "IN opposite sides|edges"),
    (Together(T::NoTwoInRow), "no 2 (of them|which)? IS|LIE? (IN SAME row)|(share|sharing a row)"),
    (Together(T::NoTwoInColumn), "no 2 (of them|which)? IS|LIE? (IN SAME column)|(share|sharing a column)"),
    (Together(T::NoTwoAdjacent), "(no 2 (of them|which)? IS? adjacent|(share|sharing a|an side|edge))|\
        (pairwise|mutually nonadjacent|(non adjacent))"),
    (Together(T::RowEnds), "at the|opposite|both 2? ends of a|1|(the same) row"),
    (Together(T::ColumnEnds), "at the|opposite|both 2? ends of a|1|(the same) column"),
    (Together(T::OnShortSide), "IN|of|(at the ends of)|share|sharing a|1|(the same) short|shorter side|edge"),
    (Together(T::OnLongSide), "IN|of|(at the ends of)|share|sharing a|1|(the same) long|longer side|edge"),
    (Set(3, T::Block), "an|any l (shaped? tromino|triomino)|((shaped group|set|block|piece|hole)|shape? of 3 squares)"),
    (Set(3, T::AroundCorner), "a|1|any corner square? (and|(together|along with)) (its 2)|(both of? its) \
        neighbors|(adjacent squares)"),
    (Together(T::OnOneSide), "IN|of (the same)|1 side|edge"),
    (Together(T::KnightsMove), "(a|1 knight's|knight move apart|(away? from each other))|\
        (separated by a knight's move)"),
    (Together(T::OddDistance), "(an odd distance|(number of steps|moves) apart)|(DISTANCE odd)|\
        (at an? odd taxicab|manhattan? distance)"),
    (Together(T::EvenDistance), "(an even distance|(number of steps|moves) apart)|(DISTANCE even)|\
        (at an? even taxicab|manhattan? distance)"),
    (Left(L::EqualColors), "(has|contains|leaves|leave EQUALLY COLORS|(squares of each color))|\
        (EQUALLY squares of each color REMAIN)|(COUNTS are equal|(the same))|(the remaining board has EQUALLY COLORS)|\
        (EQUALLY COLORS REMAIN)|(EQUALLY black|white squares? REMAIN as black|white squares?)"),
    (Left(L::UnequalColors), "(has|contains|leaves|leave UNEQUALLY COLORS)|\
        (has|contains|leaves|leave more squares of 1 color than of? the other)|(UNEQUALLY COLORS REMAIN)|\
        (COUNTS (are unequal|different|(not equal))|differ)"),
    (Left(L::CutOff), "(a|some remaining? square is|becomes|gets ALONE)|(containing|contains? an isolated square)|\
        (isolates|isolate a square)|(a|some square has no remaining|free neighbors)"),
    (Left(L::TrappedCorner), "(a|some|that corner square? is|becomes|gets ALONE)|\
        (an isolated corner square?)|(isolates|isolate|isolating|traps|strands a|that corner square?)"),
    (Left(L::OddPart), "a|an|some connected? (component|piece|region|part \
        (with|of|containing an odd number of squares)|(of odd size|area|order))|(odd sized? component)"),
    (Left(L::OddCount), "(an odd number of (remaining squares)|(squares REMAIN))|\
        (the number of (remaining squares)|(squares REMAIN) is odd)"),
    (Left(L::Circuit), "has|admits|contains a (hamiltonian|hamilton cycle|circuit)|(closed rook's? tour)"),
    (Left(L::NoCutOff), "(no remaining? square is|becomes|gets thereby? ALONE)|\
        (without thereby? isolating|trapping|stranding a|any square)"),
    (Left(L::NoTrappedCorner), "(no corner square? is|becomes|gets thereby? ALONE)|\
        (without thereby? isolating|trapping|stranding a|any corner square?)"),
    (Left(L::NoOddPart), "every|each PARTS has|contains (an even number of squares)|(even size|area)"),
    (Left(L::Connected), "is|stays|remains connected"),
    (Left(L::Disconnected), "is|becomes disconnected"),
    // The verdict, and its link to the rest.
    (Task, "(want|need|have|are|(are required)|wants|wish|seek|try|tries|trying|attempt|(would like)|(are asked) to \
        FULLY? COVER)|(the|your|our goal|task|aim|job|challenge|object is to FULLY? COVER)"),
    // One person's failure is no verdict.
    (Task, "(can not seem to)|(i just|still? (can not)|(have not? been able|unable to)|(failed to)|(am unable to)) \
        (FULLY? COVER)|(find a? TILING|way)"),
    (Task, "(tried|attempted|attempts|attempting|wishes|wanted|hope|hopes|plan|plans|intend|intends|asked|(set out) to \
        FULLY? COVER)|(try|tried|trying|keep TILING)|(every|any|all attempt|attempts (to COVER)|(at TILING))"),
    (Tile, "to? FULLY? COVER|covers|COVERED|TILING|\
        (to? partition|divide|dissect|split|decompose ALL|it|(the rest|remainder)|(what REMAIN)|\
        (the CHANGED? board|figure|region|shape) into)|(a? domino? tileable board|region|shape|figure?)|(may be \
        FULLY? COVERED)|\
        tileability|(be done)|(do it|this|so)"),
    (Lay, "(to? LAY)|(fit|fits on|onto|in|into)|(be placed|laid|arranged|fitted on|onto|in|into)"),
    (Must, "must|(IS? bound|guaranteed|certain|sure to)|(has|have|need|needs to)"),
    (Always, "always|invariably|necessarily|(in every case)|(in all cases)|(for sure)"),
    (There, "there"),
    (Exists, "to? exist|exists"),
    (Task, "(so|such that)|(so as to)|(in such a way that|(as to)) \
        (they? FULLY? cover ALL|it|(the PLAIN? board|CHESS))|\
        (ALL|it|(the PLAIN? board|CHESS) IS FULLY? (and FULLY)? covered (exactly once)?)"),
    (Can, "(can 1?)|(1 can)|possible|doable|achievable|able|feasible|(a|any way)|(possible to find)|(YOU can \
        find)|(can YOU find)|\
        (not|never prevent|(rule|rules out))|preserves|(IS preserved|retained|maintained)|\
        (suffice|suffices|enough to COVER)"),
    (Cannot, "impossible|unable|infeasible|(1 can not|never)|(no way)|(fail|fails to?)|prevent|(rules|ruled out)|\
        hopeless|futile|(doomed (to fail|failure)?)|(out of the question)"),
    (Untileable, "a|an? untileable|(non tileable) board|region|shape|figure?"),
    (Not, "not|never|(not possibly)|(in no way|case)|(no longer)"),
    (No, "no"),
    (NoSuch, "there is|are|exist|exists no (pair of)|2"),
    (Link(K::Iff), "iff|(exactly|precisely in case)|(if|when ,? and only if|when)|(exactly|precisely when|if)|\
        (just in case)"),
    (Link(K::OnlyIf), "(only if|when)|(requires that?)"),
    (Link(K::If), "if|when|whenever|(were YOU to)|(provided|providing that?)|(as|so long|soon as)|\
        (every|any|each time that?)|(in the case|event that|where|when)|(on condition that)|(in case)|\
        (even if|when|after|with)"),
    (Link(K::Except), "(except|save when|if|where)|((except|save in|for)|(apart from)|(other than) CASE)"),
    (Link(K::Unless), "unless"),
    (Link(K::NecessaryAndSufficient), "both|a? necessary and sufficient condition? that?"),
    (Link(K::Necessary), "a? necessary condition? that?"),
    (Link(K::Sufficient), "(a? sufficient|suffices|enough condition? that?)"),
    (Otherwise, "(otherwise ,? it is|can (not|impossible|possible)? (be tiled|covered|done)?)|\
        (and|but not|possible|impossible|ECHO otherwise)|(otherwise ,? ECHO)|(and conversely)|(and vice versa)|\
        (the converse also? holds|(is also? true))"),
    (Otherwise, "but|and|whereas|while|. (HUES ,? then? ECHO)|(ECHO HUES)"),
];
