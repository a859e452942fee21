//! Lines and indents as `tofu fmt` wants them. hcl-rs writes every name and value, but aligns nothing.

use anyhow::Result;
use hcl::expr::{Expression, TemplateExpr};
use hcl::format::{Format, Formatter};
use hcl::{Block, Structure};

/// A longer list or object gets a line for each element.
const LONGEST_INLINE: usize = 80;

const INDENT: &str = "  ";

/// A string that stays text.
///
/// hcl-rs misses a `${` or `%{` that follows another `$` or `%`, so those are escaped here.
pub fn text(value: &str) -> Expression {
    if !value.contains("${") && !value.contains("%{") {
        return value.into();
    }
    let mut quoted = String::new();
    let mut rest = value.chars().peekable();
    while let Some(character) = rest.next() {
        match (character, rest.peek()) {
            ('$' | '%', Some('{')) => quoted.extend([character; 2]),
            ('$' | '%', Some('$' | '%')) | ('\0'..' ', _) if character != '\n' => {
                quoted += &format!("\\u{:04x}", u32::from(character));
            }
            ('"' | '\\' | '\n', _) => quoted.extend(character.escape_default()),
            _ => quoted.push(character),
        }
    }
    TemplateExpr::QuotedString(quoted).into()
}

pub fn block(block: &Block) -> Result<String> {
    let mut lines = vec![inline(&block.identifier)?];
    for label in &block.labels {
        lines.push(inline(label)?);
    }
    let head = lines.join(" ");
    let (mut pairs, mut nested) = (Vec::new(), Vec::new());
    for structure in &block.body {
        match structure {
            Structure::Attribute(attribute) => {
                pairs.push((inline(&attribute.key)?, value(&attribute.expr, 1)?))
            }
            Structure::Block(inner) => nested.push(self::block(inner)?),
        }
    }
    let sections = Some(aligned(&pairs)).filter(|_| !pairs.is_empty());
    let body = Vec::from_iter(sections.into_iter().chain(nested)).join("\n\n");
    Ok(enclosed(&format!("{head} {{"), &body, "}"))
}

fn inline(value: &impl Format) -> Result<String> {
    let mut formatter = Formatter::builder()
        .compact(true)
        .prefer_ident_keys(true)
        .build_vec();
    Ok(value.format_string(&mut formatter)?)
}

/// An object that is a block's argument, at depth 1, always gets a line for each key.
fn value(expression: &Expression, depth: usize) -> Result<String> {
    let short = inline(expression)?;
    let fits = short.len() <= LONGEST_INLINE;
    Ok(match expression {
        Expression::Array(items) if !fits => {
            let lines = items.iter().map(|item| Ok(value(item, depth + 1)? + ","));
            enclosed("[", &lines.collect::<Result<Vec<_>>>()?.join("\n"), "]")
        }
        Expression::Object(entries) if !fits || depth == 1 => {
            let pairs =
                (entries.iter()).map(|(key, item)| Ok((inline(key)?, value(item, depth + 1)?)));
            enclosed("{", &aligned(&pairs.collect::<Result<Vec<_>>>()?), "}")
        }
        _ => short,
    })
}

/// Lines up the `=` of neighbours whose values take one line.
fn aligned(pairs: &[(String, String)]) -> String {
    let mut lines = Vec::new();
    let is_one_line = |(_, value): &(String, String)| !value.contains('\n');
    // The CLIs count a key's width in graphemes. One set apart by blank lines needs no counting.
    let is_plain = |(key, _): &(String, String)| key.is_ascii();
    let mut was_plain = None;
    for group in pairs.chunk_by(|above, below| {
        [above, below]
            .into_iter()
            .all(|pair| is_one_line(pair) && is_plain(pair))
    }) {
        let is_plain = group.iter().all(is_plain);
        if was_plain
            .replace(is_plain)
            .is_some_and(|was_plain| !(was_plain && is_plain))
        {
            lines.push(String::new());
        }
        let width = group
            .iter()
            .map(|(key, _)| key.chars().count())
            .max()
            .unwrap_or_default();
        lines.extend(
            group
                .iter()
                .map(|(key, value)| format!("{key:width$} = {value}")),
        );
    }
    lines.join("\n")
}

fn enclosed(open: &str, body: &str, close: &str) -> String {
    if body.is_empty() {
        return format!("{open}{close}");
    }
    let indented = body.split('\n').map(|line| match line {
        "" => "\n".to_owned(),
        _ => format!("{INDENT}{line}\n"),
    });
    format!("{open}\n{}{close}", String::from_iter(indented))
}
