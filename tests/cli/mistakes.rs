//! Natural mistakes on the command line, and the help that each gets.

use crate::Scratch;

#[test]
fn a_natural_mistake_is_told_what_to_type() {
    let scratch = Scratch::new();
    scratch.save("8B.csv", "Group,Board,Penny 1,Penny 2,Winner\nRed,4x4,a1,b1,Paperclips\n");
    for (line, hint) in [
        ("mark 8B.csv", "pennyclip grade"),
        ("8B.csv", "pennyclip grade 8B.csv"),
        ("worksheet", "pennyclip lesson"),
        ("slides", "pennyclip lesson"),
        ("play", "pennyclip serve"),
        ("check 8B.csv", "pennyclip grade 8B.csv"),
        ("lesson 8B.csv", "pennyclip grade 8B.csv"),
        ("lesson Pennies vs Paperclips", "`pennyclip lesson pennies-vs-paperclips`"),
        ("lesson \"Paper Boxing\"", "did you mean `paper-boxing`"),
        ("lesson pennies", "did you mean `pennies-vs-paperclips`"),
        ("lesson redux class", "`-o class`"),
        ("lesson redux --a4", "`--paper a4`"),
        ("lesson redux --Spanish", "`--language spanish`"),
        ("grade 8B.csv --a4", "`--paper a4`"),
        ("grade 8B.csv --4x4", "`--board 4x4`"),
        ("boxing new --bw", "`--theme bw`"),
        ("prove 4x4 a1 b1 --png", "`--format png`"),
        ("prove 4x4 a1 b1 proof.pdf", "`-o proof.pdf`"),
    ] {
        scratch.refuses(line, hint);
    }
    assert!(scratch.run("grade 8B.csv feedback.pdf --no-figures").contains("Did you mean `-o feedback.pdf`?"));
}

#[test]
fn a_lesson_with_no_play_html_says_nothing_of_one() {
    let scratch = Scratch::new();
    scratch.save("a.md", "# Pennies\n\nCan you cover the board?\n");
    let text = scratch.run("lesson a.md -o class");
    assert!(text.contains("worksheet.pdf") && !text.contains("play.html"), "{text}");
}
