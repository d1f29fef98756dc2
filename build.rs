//! Turns each English message in `assets/locales` into a struct with a field per variable, and
//! fails the build where a translation is missing or has other variables.

#[cfg(feature = "bot")]
use messages::main;

/// The library alone has no messages.
#[cfg(not(feature = "bot"))]
fn main() {
    println!("cargo::rerun-if-changed=build.rs");
}

#[cfg(feature = "bot")]
mod messages {
    use std::{
        collections::{BTreeMap, BTreeSet},
        env,
        error::Error,
        fmt::Write,
        fs,
        path::Path,
        process::ExitCode,
    };

    use fluent_syntax::{
        ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
        parser,
    };

    type Result<T> = std::result::Result<T, Box<dyn Error>>;
    /// Each message's id, with its variables.
    type Catalogue = BTreeMap<String, BTreeSet<String>>;

    const LOCALES: &str = "assets/locales";
    const TRANSLATIONS: [&str; 3] = ["ar", "de", "tr"];

    pub fn main() -> ExitCode {
        println!("cargo::rerun-if-changed={LOCALES}");
        generate().map_or_else(
            |error| {
                eprintln!("{error}");
                ExitCode::FAILURE
            },
            |()| ExitCode::SUCCESS,
        )
    }

    fn generate() -> Result<()> {
        let out = env::var("OUT_DIR")?;
        let out = Path::new(&out);
        let english = gather("en", out)?;
        for language in TRANSLATIONS {
            compare(&english, &gather(language, out)?, language)?;
        }
        let mut code = String::new();
        for (id, variables) in &english {
            let (mut fields, mut pairs) = (String::new(), String::new());
            for name in variables {
                write!(fields, "pub {name}: Arg,")?;
                write!(pairs, "({name:?}, self.{name}),")?;
            }
            writeln!(code, "pub struct {id} {{ {fields} }}")?;
            writeln!(
                code,
                "impl Message for {id} {{ const ID: &str = {id:?}; fn args(self) -> Args {{ vec![{pairs}] }} }}"
            )?;
        }
        Ok(fs::write(out.join("messages.rs"), code)?)
    }

    /// Reads a language's files, and writes them to `out` as one.
    fn gather(language: &str, out: &Path) -> Result<Catalogue> {
        let mut paths = Vec::new();
        for entry in fs::read_dir(Path::new(LOCALES).join(language))? {
            paths.push(entry?.path());
        }
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "ftl"));
        paths.sort();
        let (mut catalogue, mut joined) = (Catalogue::new(), String::new());
        for path in paths {
            let source = fs::read_to_string(&path)?;
            let resource = parser::parse(source.as_str())
                .map_err(|(_, errors)| format!("{}: {errors:?}", path.display()))?;
            for entry in resource.body {
                let Entry::Message(message) = entry else { continue };
                let mut variables = BTreeSet::new();
                if let Some(pattern) = &message.value {
                    scan_pattern(pattern, &mut variables);
                }
                if catalogue.insert(message.id.name.to_owned(), variables).is_some() {
                    return Err(
                        format!("{}: {} is there twice", path.display(), message.id.name).into()
                    );
                }
            }
            writeln!(joined, "{source}")?;
        }
        fs::write(out.join(format!("{language}.ftl")), joined)?;
        Ok(catalogue)
    }

    fn compare(english: &Catalogue, translation: &Catalogue, language: &str) -> Result<()> {
        let mut faults = String::new();
        for id in english.keys().filter(|id| !translation.contains_key(*id)) {
            writeln!(faults, "{language} lacks {id}")?;
        }
        for (id, variables) in translation {
            match english.get(id) {
                None => writeln!(faults, "{language} has {id}, which English lacks")?,
                Some(known) if variables != known => {
                    writeln!(
                        faults,
                        "{id} uses {variables:?} in {language} but {known:?} in English"
                    )?;
                }
                Some(_) => {}
            }
        }
        if faults.is_empty() { Ok(()) } else { Err(faults.into()) }
    }

    fn scan_pattern(pattern: &Pattern<&str>, variables: &mut BTreeSet<String>) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) =
                expression;
            if let InlineExpression::VariableReference { id } = inline {
                variables.insert(id.name.to_owned());
            }
            if let Expression::Select { variants, .. } = expression {
                for variant in variants {
                    scan_pattern(&variant.value, variables);
                }
            }
        }
    }
}
