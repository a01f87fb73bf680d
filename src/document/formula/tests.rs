use super::{Formula, Macros, Run, Shift};

fn read(latex: &str) -> Formula {
    Formula::read(latex, true).unwrap_or_else(|error| panic!("{error}"))
}

#[test]
fn one_line_keeps_the_meaning() {
    let cases = [
        (r"x^{n+1}", "x^(n+1)"),
        (r"-3 \times -x_1 \le 2", "−3 × −x_1 ≤ 2"),
        (r"\frac{n(n+1)}{2}", "n(n + 1)/2"),
        (r"\frac{a+b}{2c}", "(a + b)/(2c)"),
        (r"\frac{(a)+(b)}{(c)(d)}", "((a) + (b))/((c)(d))"),
        (r"\frac12 x + 2\frac12", "(1/2)x + 2 1/2"),
        (r"1 \div \frac{2}{3}", "1 ÷ (2/3)"),
        (r"\frac{\frac ab}{c}", "(a/b)/c"),
        (r"{x^2}^3 + 2^{2^n}", "(x^2)^3 + 2^(2^n)"),
        (r"3 + \underline{\qquad} = \underline{7}", "3 + ____ = 7\u{332}"),
        (r"\underline{\phantom{123}} \times \boxed{\quad}", "___ × □"),
        (r"\binom{n}{2}", "C(n, 2)"),
        (r"\sqrt{2}x + \sqrt[3]{x+1}", "(√2)x + root(3, x + 1)"),
        (r"a \equiv b \pmod{2}", "a ≡ b (mod 2)"),
        (r"a \bmod 2", "a mod 2"),
        (r"\sum_{k=1}^n k", "∑_(k=1)^n k"),
        (r"\left(\frac ab\right)^2", "(a/b)^2"),
        (r"\sin x + |y| - f'(90^\circ)", "sin x + |y| − f′(90°)"),
        (r"0.\overline{3} \in \mathbb{Q}", "0.3\u{305} ∈ ℚ"),
        (r"\overline{AB} + \overline{x+1}", "A\u{305}B\u{305} + overline(x + 1)"),
        (r"\underbrace{1+1}_{n \text{ times}}", "(1 + 1) [n times]"),
        (r"\begin{cases}1 & \text{if } n>0\\0 & \text{else}\end{cases}", "{1, if n > 0; 0, else"),
        (r"\begin{aligned}a&=b\\&=c\end{aligned}", "a = b; = c"),
        (r"\begin{pmatrix}1&2\\3&4\end{pmatrix}", "(1, 2; 3, 4)"),
        (r"1{,}000 \text{ <b> \& }50\%", "1,000 <b> & 50%"),
    ];
    let wrong = cases.iter().map(|(latex, plain)| (read(latex), plain)).filter(|(it, plain)| it.plain() != **plain);
    let wrong: Vec<_> = wrong.map(|(formula, _)| (formula.plain(), formula.mathml)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn what_other_tools_take_is_read() {
    for (latex, plain) in [
        (r"x = \boxed{14}", "x = [14]"),
        (r"\textcolor{red}{a} + \textcolor{#00aa00}{b}", "a + b"),
        (r"\text{if $n^2$ is \textcolor{blue}{even}}", "if n^2 is even"),
        (r"\mbox{costs \$2}", "costs $2"),
        (r"\sum_{\substack{i<n\\i>0}} i", "∑_(i<n; i>0) i"),
        (r"\begin{split}a&=1\\[2mm]&=b\end{split}", "a = 1; = b"),
        (r"\begin{eqnarray*}a&=&1\end{eqnarray*}", "a, =, 1"),
        (r"\begin{matrix}a\\[b]\end{matrix}", "a; [b]"),
        (r"\sout{2}", "2\u{336}"),
    ] {
        assert_eq!(read(latex).plain(), plain, "{latex}");
    }
    let error = Formula::read(r"\boxed{\farc12}", false).unwrap_err().to_string();
    assert!(error.contains("\\boxed{\\farc12}\n         ^^^^^"), "{error}");
}

#[test]
fn definitions_hold_for_later_formulas() {
    let mut macros = Macros::default();
    for (typed, written) in [
        (r"\newcommand{\size}[1]{\left|#1\right|}\def\half#1{\frac{#1}2}", ""),
        (r"\size{\half n} + \sizes", r"\left|\frac{n}2\right| + \sizes"),
        (r"\newcommand\p[2][x]{#1\cdot#2}\p y\p[a]{b}", r"x\cdot ya\cdot b"),
        (r"\DeclareMathOperator{\area}{area}\area", r"\operatorname{area}"),
        (r"\size", r"\size"),
        (r"\def\loop{\loop\loop}", ""),
        (r"1 + \loop", r"1 + \loop"),
    ] {
        assert_eq!(macros.expand(typed), written);
    }
}

#[test]
fn scripts_are_shifted_and_letters_slant() {
    let run = |text: &str, italic, shift| Run { text: text.into(), italic, shift };
    let expected = [
        run("2", false, Shift::None),
        run("x", true, Shift::None),
        run("i", true, Shift::Down),
        run("2", false, Shift::Up),
    ];
    assert_eq!(read("2x_i^2").runs(), expected);
}

#[test]
fn stacks_are_taller() {
    assert_eq!(read("x^2").lines(), 1.0);
    assert!(read(r"\frac12").lines() > 1.5);
    assert!(read(r"\begin{matrix}1\\2\\3\end{matrix}").lines() >= 3.0);
}

#[test]
fn slips_are_errors() {
    let error = |latex: &str| Formula::read(latex, false).expect_err(latex).to_string();
    let expected =
        "in this formula: unknown command `\\farc`\n  é + \\farc12\n      ^^^^^\nhint: did you mean `\\frac`?";
    assert_eq!(error(r"é + \farc12"), expected);
    assert!(error("50% of x").contains(r"write `\%`"));
    assert!(error(r"\frac{1}{2").contains("in this formula"));
    assert!(error(&"x".repeat(2001)).contains("limit of 2000"));
    assert!(error(&"{".repeat(13)).contains("limit of 12"));
    assert!(error(&format!("{} x", r"\sqrt".repeat(390))).contains("limit of 32"));
    assert!(error(r"\eqref{a}").contains("reference"));
}
