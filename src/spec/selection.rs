//! Which tests are run, judged by their full names.

/// A tag is given without its `#`. As in busted, it also stands for any longer tag that starts so.
#[derive(Clone, Debug, Default)]
pub struct TestSelection {
    /// Text that the name must hold.
    pub filter: String,
    /// The name must hold one of these, if there are any.
    pub tags: Vec<String>,
    /// The name must hold none of these.
    pub excluded_tags: Vec<String>,
}

impl TestSelection {
    pub fn includes_test(&self, full_name: &str) -> bool {
        let is_tagged = self.tags.is_empty() || has_any_tag(full_name, &self.tags);
        is_tagged && full_name.contains(&self.filter) && !self.excludes_block(full_name)
    }

    /// Whether nothing inside a block can be selected, so that its body need not run.
    pub fn excludes_block(&self, full_name: &str) -> bool {
        has_any_tag(full_name, &self.excluded_tags)
    }

    /// What is asked of a name, to go after "none has".
    pub fn describe(&self) -> String {
        let mut demands = Vec::new();
        if !self.filter.is_empty() {
            demands.push(format!("{:?} in its name", self.filter));
        }
        if !self.tags.is_empty() {
            demands.push(format!("the tag #{}", self.tags.join(" or #")));
        }
        if !self.excluded_tags.is_empty() {
            demands.push(format!("a name without #{}", self.excluded_tags.join(" or #")));
        }
        demands.join(", and ")
    }
}

fn has_any_tag(name: &str, tags: &[String]) -> bool {
    tags.iter().any(|tag| name.contains(&format!("#{tag}")))
}
