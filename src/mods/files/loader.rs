//! Reads a mod's main file, and the files that it requires.
//!
//! A name given to `require` is tried beside the mod, then among the bundled files, and then along
//! `package.path`. `require` cannot read files outside the mod's folder, even through a symbolic
//! link. Every file that is read is added to the loader's [`Sources`].

use super::bundle;
use super::origin::Origin;
use super::sources::{BUNDLED, Sources, bundled_key, is_bundled};
use crate::mods::suggest;
use crate::rules::Fault;
use crate::support::decode;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// The limit in bytes on all of a mod's own files together.
const MAX_SOURCE: usize = 1 << 20;
/// A spec has a higher limit, because it may be a generated list of thousands of cases.
const MAX_SPEC_SOURCE: usize = 16 << 20;
/// This starts the key of a file that a spec found from its project's root. No name can give it.
const IN_PROJECT: &str = "./";

/// Where `require` looks whatever `package.path` says. A spec has the places that busted has.
const MOD_PATH: &str = "?/init.lua";
const SPEC_PATH: &str = "?.lua;?/init.lua;src/?.lua;src/?/init.lua";
/// Only so many templates of `package.path` are tried, because each costs a look at the disk.
const MAX_TEMPLATES: usize = 64;

/// Finds a mod's files, and remembers each one that it hands out.
#[derive(Clone, Default)]
pub struct SourceLoader {
    pub sources: Sources,
    /// Every path that was looked for, found or not.
    pub paths_tried: Vec<PathBuf>,
    /// The mod's folder as the user wrote it, for messages.
    shown_folder: PathBuf,
    /// Where to read more of the mod's own files, with links resolved.
    folder: Option<PathBuf>,
    /// Where a spec's `require` looks last, with links resolved.
    project: Option<PathBuf>,
    size: usize,
    is_spec: bool,
}

impl SourceLoader {
    pub fn of_origin(origin: &Origin) -> Result<Self, Fault> {
        match origin {
            Origin::Bundled(name) => Self::bundled(name),
            Origin::File(path) => Self::of_file(path),
            Origin::Saved(sources) => Self::of_sources(sources),
        }
    }

    fn bundled(name: &str) -> Result<Self, Fault> {
        let mut loader = Self::default();
        loader.sources.main = bundled_key(name);
        if !loader.has_bundled(&bundled_key(name)) {
            return Err(Fault::new(name, "there is no bundled mod of that name"));
        }
        Ok(loader)
    }

    pub fn of_file(path: &Path) -> Result<Self, Fault> {
        Self::on_disk(path, false)
    }

    /// A spec can also require the files of its project, whose root is the working directory.
    pub fn of_spec(path: &Path) -> Result<Self, Fault> {
        let project = Path::new(".").canonicalize().ok();
        Ok(Self { project, ..Self::on_disk(path, true)? })
    }

    fn on_disk(path: &Path, is_spec: bool) -> Result<Self, Fault> {
        let fault = |cause: String| Fault::new(path.display().to_string(), cause);
        let real = path.canonicalize().map_err(|error| fault(unreadable(&error)))?;
        let mut loader = Self {
            paths_tried: vec![path.to_owned()],
            shown_folder: path.parent().unwrap_or(path).to_owned(),
            folder: real.parent().map(Path::to_owned),
            is_spec,
            ..Self::default()
        };
        loader.sources.main = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        loader.read(&loader.sources.main.clone(), &real).map_err(fault)?;
        Ok(loader)
    }

    /// Sources that were read before. The disk is not touched again.
    pub fn of_sources(sources: &Sources) -> Result<Self, Fault> {
        // Characters are counted, because decoding can lengthen a file in bytes.
        let size = |bundled: bool| -> usize {
            let files = sources.files.iter().filter(|(key, _)| is_bundled(key) == bundled);
            files.map(|(_, text)| text.chars().count()).sum()
        };
        if size(true).max(size(false)) > MAX_SOURCE {
            return Err(Fault::new(&sources.main, too_large("mod", MAX_SOURCE)));
        }
        if !sources.files.contains_key(&sources.main) {
            return Err(Fault::new(&sources.main, "its text is missing"));
        }
        Ok(Self { sources: sources.clone(), ..Self::default() })
    }

    /// This loader with nothing more to be read from the disk.
    pub fn sealed(self) -> Self {
        Self { folder: None, project: None, ..self }
    }

    pub fn text(&self, key: &str) -> &str {
        self.sources.files.get(key).map_or("", String::as_str)
    }

    /// The file's name as messages give it.
    pub fn shown(&self, key: &str) -> String {
        if is_bundled(key) {
            return key.to_owned();
        }
        match key.strip_prefix(IN_PROJECT) {
            Some(path) => path.to_owned(),
            None => self.shown_folder.join(key).display().to_string(),
        }
    }

    /// The key of the file that `require(name)` means in the file `asker`.
    ///
    /// `path` is `package.path`. With none, only `name.lua` and the bundled files are tried.
    pub fn resolve(
        &mut self,
        name: &str,
        asker: &str,
        path: Option<&str>,
    ) -> Result<String, String> {
        let name = name.strip_prefix("./").unwrap_or(name);
        if name.len() > 255 || !name.split(['.', '/']).all(is_plain) {
            return Err(format!(
                "require({name:?}): a mod can only require a file in its own folder, by a name \
                 such as \"helper\""
            ));
        }
        let stem = name.replace('.', "/");
        let own = file_beside_mod(name);
        if !is_bundled(asker) && own != asker && self.has_own(&own)? {
            return Ok(own);
        }
        if self.has_bundled(&bundled_key(name)) {
            return Ok(bundled_key(name));
        }
        for key in path.map(|path| self.further_keys(&stem, path)).unwrap_or_default() {
            if !is_bundled(asker) && key != asker && self.has_own(&key)? {
                return Ok(key);
            }
        }
        let guess = suggest::nearest(name, bundle::module_names());
        let advice = match (name.strip_suffix(".lua"), guess) {
            (Some(bare), _) => format!("; leave out `.lua`: require({bare:?})"),
            _ if own == asker => "; a file cannot require itself".to_owned(),
            (None, Some(guess)) => format!("; did you mean {guess:?}?"),
            (None, None) => String::new(),
        };
        let places = match self.is_spec {
            true => "beside the spec, in the working directory or in its src",
            false => "beside the mod",
        };
        Err(format!(
            "require({name:?}): there is no {own} {places}, and nothing bundled of that \
             name{advice}"
        ))
    }

    /// The keys to try for a module that is neither `stem.lua` beside the mod, nor bundled.
    fn further_keys(&self, stem: &str, path: &str) -> Vec<String> {
        let usual = if self.is_spec { SPEC_PATH } else { MOD_PATH };
        let templates = usual.split(';').chain(path.split(';').take(MAX_TEMPLATES));
        let files: Vec<_> = templates.filter_map(|template| fill(template, stem)).collect();
        let mut keys = files.clone();
        // A file has one key, so that it runs once however it is reached.
        if self.project.is_some() && self.project != self.folder {
            keys.extend(files.iter().map(|file| format!("{IN_PROJECT}{file}")));
        }
        keys
    }

    /// A saved text comes before today's, so that an old save keeps its old rules.
    pub fn has_bundled(&mut self, key: &str) -> bool {
        if !self.sources.files.contains_key(key)
            && let Some(text) = key.strip_prefix(BUNDLED).and_then(bundle::module)
        {
            self.sources.files.insert(key.to_owned(), decode(text.as_bytes()));
        }
        self.sources.files.contains_key(key)
    }

    fn has_own(&mut self, key: &str) -> Result<bool, String> {
        if self.sources.files.contains_key(key) {
            return Ok(true);
        }
        let (folder, file, whose) = match key.strip_prefix(IN_PROJECT) {
            Some(file) => (&self.project, file, "project"),
            None => (&self.folder, key, "mod"),
        };
        let Some(folder) = folder else { return Ok(false) };
        let path = folder.join(file);
        if !self.paths_tried.contains(&path) {
            self.paths_tried.push(path.clone());
        }
        let Ok(real) = path.canonicalize() else { return Ok(false) };
        if !real.starts_with(folder) {
            return Err(format!("{file} is a link that leads outside the {whose}'s folder"));
        }
        self.read(key, &real).map_err(|cause| format!("{file}: {cause}"))?;
        Ok(true)
    }

    fn read(&mut self, key: &str, path: &Path) -> Result<(), String> {
        // A pipe or a device could keep us waiting for ever.
        if !path.is_file() {
            return Err("it is not an ordinary file".into());
        }
        let (kind, limit) =
            if self.is_spec { ("spec", MAX_SPEC_SOURCE) } else { ("mod", MAX_SOURCE) };
        let mut bytes = Vec::new();
        fs::File::open(path)
            .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| unreadable(&error))?;
        if self.size + bytes.len() > limit {
            return Err(too_large(kind, limit));
        }
        self.size += bytes.len();
        self.sources.files.insert(key.to_owned(), decode(&bytes));
        Ok(())
    }
}

/// The file that `require(name)` tries first, and the only one that the first release tries.
pub fn file_beside_mod(name: &str) -> String {
    format!("{}.lua", name.replace('.', "/"))
}

/// Whether this can be one part of a path that stays inside its folder, on every system.
fn is_plain(part: &str) -> bool {
    let is_odd = |c: char| c.is_control() || r#"\:<>|?*""#.contains(c);
    !part.is_empty() && !part.starts_with('.') && !part.contains(is_odd)
}

/// The Lua file that one template of `package.path` gives, unless it leads out of the folder.
fn fill(template: &str, stem: &str) -> Option<String> {
    if template.len() > 255 || !template.ends_with(".lua") {
        return None;
    }
    let file = template.trim_start_matches("./").replace('?', stem);
    if file.split('/').all(is_plain) { Some(file) } else { None }
}

fn too_large(kind: &str, limit: usize) -> String {
    format!("too large: a {kind}'s source is limited to {} MiB, all files together", limit >> 20)
}

fn unreadable(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "there is no such file".to_owned(),
        _ => format!("it cannot be read: {error}"),
    }
}
