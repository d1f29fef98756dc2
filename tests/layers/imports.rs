//! Reads a crate's source, and finds where each path in it leads.
//!
//! It follows `use` items, paths in code and paths in macro calls through re-exports to the module
//! that defines the item. It does not see method calls, and it leaves test code out.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{TokenStream, TokenTree};
use syn::{
    Attribute, ImplItem, Item, Meta, UseTree, Visibility,
    visit::{self, Visit},
};

/// A module's path from the crate's root, or a path as it is written.
pub type Path = Vec<String>;

/// One module's use of another.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Import {
    pub from: Path,
    pub to: Path,
    /// Whether `from` needs an item of `to`, and does not just name the module or re-export it.
    pub is_needed: bool,
}

#[derive(Default)]
struct Module {
    /// The module whose file this one is written in.
    file: Path,
    items: BTreeSet<String>,
    aliases: BTreeMap<String, Path>,
    globs: Vec<Path>,
    /// Every path in it, and whether that is a re-export.
    paths: Vec<(Path, bool)>,
}

/// The imports between the files of a crate. `read` gives the text of a file such as `lib.rs`.
pub fn imports(read: &dyn Fn(&str) -> Option<String>) -> BTreeSet<Import> {
    let mut source = Source { read, modules: BTreeMap::new(), current: Vec::new() };
    source.modules.insert(Vec::new(), Module::default());
    source.visit_file(&syn::parse_file(&read("lib.rs").unwrap()).unwrap());
    let mut imports = BTreeSet::new();
    for (name, module) in &source.modules {
        for (path, is_reexport) in &module.paths {
            let Some((target, is_item)) = source.resolve(name, path, 0) else { continue };
            let (from, to) = (module.file.clone(), source.modules[&target].file.clone());
            if from != to {
                imports.insert(Import { from, to, is_needed: is_item && !is_reexport });
            }
        }
    }
    imports
}

struct Source<'a> {
    read: &'a dyn Fn(&str) -> Option<String>,
    modules: BTreeMap<Path, Module>,
    current: Path,
}

impl Source<'_> {
    /// The module in which `path` ends, and whether it names an item there or the module itself.
    /// `None` if it leads out of the crate.
    fn resolve(&self, start: &Path, path: &[String], depth: usize) -> Option<(Path, bool)> {
        // `use async_trait::async_trait` would lead to itself for ever.
        if depth > 8 {
            return None;
        }
        let mut at = start.clone();
        for (index, name) in path.iter().enumerate() {
            let (module, child) = (&self.modules[&at], with(&at, name));
            let is_last = index + 1 == path.len();
            let is_item = module.items.contains(name);
            let alias = module.aliases.get(name);
            // A function may have its module's name, and only a module has more after it.
            let is_module =
                self.modules.contains_key(&child) && !(is_last && (is_item || alias.is_some()));
            at = match name.as_str() {
                "crate" => Vec::new(),
                "self" => at,
                "super" => at.split_last()?.1.to_vec(),
                _ if is_module => child,
                _ if is_item => return Some((at, true)),
                _ => {
                    let found = match alias {
                        Some(alias) => self.resolve(&at, alias, depth + 1)?,
                        // A glob, or an item that a macro defines.
                        None if index > 0 => {
                            self.through_globs(&at, name, depth).unwrap_or((at, true))
                        }
                        None => self.through_globs(&at, name, depth)?,
                    };
                    let (module, false) = found else { return Some(found) };
                    module
                }
            };
        }
        Some((at, false))
    }

    fn through_globs(&self, at: &Path, name: &str, depth: usize) -> Option<(Path, bool)> {
        self.modules[at].globs.iter().find_map(|glob| {
            let (module, _) = self.resolve(at, glob, depth + 4).filter(|found| !found.1)?;
            self.resolve(&module, &[name.to_owned()], depth + 1)
        })
    }

    fn module(&mut self) -> &mut Module {
        self.modules.get_mut(&self.current).unwrap()
    }

    fn add_use(&mut self, prefix: &Path, tree: &UseTree, is_reexport: bool) {
        let (name, alias) = match tree {
            UseTree::Path(path) => {
                return self.add_use(&with(prefix, &path.ident), &path.tree, is_reexport);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add_use(prefix, tree, is_reexport));
            }
            UseTree::Glob(_) => {
                self.module().paths.push((prefix.clone(), is_reexport));
                return self.module().globs.push(prefix.clone());
            }
            UseTree::Name(name) => (&name.ident, &name.ident),
            UseTree::Rename(rename) => (&rename.ident, &rename.rename),
        };
        let alias =
            if alias == "self" { prefix.last().unwrap().clone() } else { alias.to_string() };
        self.module().aliases.insert(alias, with(prefix, name));
        self.module().paths.push((with(prefix, name), is_reexport));
    }

    /// Finds the runs of `a::b::c` among the arguments of a macro.
    fn add_paths_in(&mut self, tokens: TokenStream) {
        let (mut path, mut colons) = (Path::new(), 0);
        for token in tokens {
            match token {
                TokenTree::Punct(sign) if sign.as_char() == ':' => colons += 1,
                TokenTree::Ident(name) if colons == 2 => (path, colons) = (with(&path, &name), 0),
                other => {
                    self.add_path(std::mem::take(&mut path));
                    colons = 0;
                    match other {
                        TokenTree::Ident(name) => path.push(name.to_string()),
                        TokenTree::Group(group) => self.add_paths_in(group.stream()),
                        _ => {}
                    }
                }
            }
        }
        self.add_path(path);
    }

    /// A name alone is a variable, or has a `use` item of its own.
    fn add_path(&mut self, path: Path) {
        if path.len() > 1 {
            self.module().paths.push((path, false));
        }
    }

    fn enter(&mut self, declared: &syn::ItemMod) {
        let path = with(&self.current, &declared.ident);
        let file =
            if declared.content.is_some() { self.module().file.clone() } else { path.clone() };
        self.modules.insert(path.clone(), Module { file, ..Module::default() });
        let stem = path.join("/");
        let parent = std::mem::replace(&mut self.current, path);
        if declared.content.is_some() {
            visit::visit_item_mod(self, declared);
        } else {
            let text =
                [".rs", "/mod.rs"].iter().find_map(|end| (self.read)(&format!("{stem}{end}")));
            self.visit_file(&syn::parse_file(&text.expect(&stem)).expect(&stem));
        }
        self.current = parent;
    }
}

impl Visit<'_> for Source<'_> {
    fn visit_item(&mut self, item: &Item) {
        let (attributes, name) = match item {
            Item::Const(item) => (&item.attrs, Some(&item.ident)),
            Item::Enum(item) => (&item.attrs, Some(&item.ident)),
            Item::Fn(item) => (&item.attrs, Some(&item.sig.ident)),
            Item::Macro(item) => (&item.attrs, item.ident.as_ref()),
            Item::Static(item) => (&item.attrs, Some(&item.ident)),
            Item::Struct(item) => (&item.attrs, Some(&item.ident)),
            Item::Trait(item) => (&item.attrs, Some(&item.ident)),
            Item::Type(item) => (&item.attrs, Some(&item.ident)),
            Item::Impl(item) => (&item.attrs, None),
            Item::Mod(item) => (&item.attrs, None),
            Item::Use(item) => (&item.attrs, None),
            _ => return,
        };
        if is_left_out(attributes) {
            return;
        }
        self.module().items.extend(name.map(ToString::to_string));
        match item {
            Item::Mod(declared) => self.enter(declared),
            Item::Use(used) => {
                self.add_use(&Path::new(), &used.tree, !matches!(used.vis, Visibility::Inherited));
            }
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_impl_item(&mut self, item: &ImplItem) {
        if !matches!(item, ImplItem::Fn(function) if is_left_out(&function.attrs)) {
            visit::visit_impl_item(self, item);
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.add_path(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.add_paths_in(call.tokens.clone());
    }

    /// `pub(in crate::bot)` uses nothing.
    fn visit_visibility(&mut self, _: &Visibility) {}
}

/// Whether an item is only for tests, or only for the build without the bot.
fn is_left_out(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| {
        let Meta::List(list) = &attribute.meta else { return false };
        let condition = list.tokens.to_string().replace(' ', "");
        list.path.is_ident("cfg") && (condition == "test" || condition.starts_with("not(feature"))
    })
}

fn with(path: &[String], name: &(impl ToString + ?Sized)) -> Path {
    [path, &[name.to_string()]].concat()
}
