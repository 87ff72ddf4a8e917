//! `{Comments}` and `(variations)`. A bracket that never closes hides nothing.

pub fn without_comments(text: &str) -> String {
    let visible = |part| match str::strip_suffix(part, '}') {
        Some(closed) => closed.rsplit_once('{').map_or(closed, |(before, _)| before),
        None => part,
    };
    text.split_inclusive('}').map(visible).collect::<Vec<_>>().join(" ")
}

/// A stretch of the main line, and the variation that follows it.
pub struct Passage<'a> {
    pub main: &'a str,
    pub variation: &'a str,
}

pub fn passages(text: &str) -> Vec<Passage<'_>> {
    let mut openings = Vec::new();
    let mut outermost: Vec<(usize, usize)> = Vec::new();
    for (at, bracket) in text.match_indices(['(', ')']) {
        if bracket == "(" {
            openings.push(at);
        } else if let Some(opening) = openings.pop() {
            outermost.truncate(outermost.partition_point(|&(inner, _)| inner < opening));
            outermost.push((opening, at + 1));
        }
    }
    let mut start = 0;
    let passage = |(opening, end)| {
        let main = &text[start..opening];
        start = end;
        Passage { main, variation: &text[opening..end] }
    };
    outermost.into_iter().chain([(text.len(), text.len())]).map(passage).collect()
}
