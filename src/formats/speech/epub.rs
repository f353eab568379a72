//! An EPUB book as one HTML page.

use std::collections::HashMap;

use percent_encoding::percent_decode_str;

use super::archive::{Archive, damaged};
use super::{Container, Source};
use crate::formats::ReadError;
use crate::formats::xml::{self, XmlStep};

pub(super) const CONTAINER: &str = "META-INF/container.xml";
const ENCRYPTION: &str = "META-INF/encryption.xml";

/// What the book's package file says.
#[derive(Default)]
struct Package {
    /// The `meta` tags of the page.
    head: String,
    /// The chapters' addresses, in reading order.
    chapters: Vec<String>,
}

/// The chapters' bodies in reading order, under a head with the book's title, author and date.
pub(super) fn read(archive: &mut Archive) -> Result<Source, ReadError> {
    let package_path = package_path(&archive.text(CONTAINER)?)?;
    let package = read_package(&archive.text(&package_path)?).map_err(damaged)?;
    // Fonts are often encrypted in a book whose text is not.
    let encrypted = if archive.has(ENCRYPTION) { archive.text(ENCRYPTION)? } else { String::new() };
    if package.chapters.first().is_some_and(|address| encrypted.contains(address.as_str())) {
        return Err(ReadError::unsupported(
            "an EPUB book locked by DRM",
            "use a copy that is not locked",
        ));
    }
    let mut page = format!("<!DOCTYPE html>\n<html><head>\n{}</head><body>\n", package.head);
    for address in &package.chapters {
        let chapter = archive.text(&beside(&package_path, address))?;
        page.extend(["<section>", body(&chapter), "</section>\n"]);
    }
    page += "</body></html>\n";
    Ok(Source { container: Some(Container::Epub), ..Source::from(page) })
}

fn package_path(container: &str) -> Result<String, ReadError> {
    let mut path = None;
    xml::walk(container, |step| {
        if let XmlStep::Open(element) = step
            && path.is_none()
        {
            path = xml::attribute(&element, "full-path");
        }
        Ok(())
    })
    .map_err(damaged)?;
    path.ok_or_else(|| damaged("it names no package file"))
}

fn read_package(source: &str) -> Result<Package, ReadError> {
    let (mut package, mut addresses, mut spine) = (Package::default(), HashMap::new(), Vec::new());
    let (mut field, mut value) = (None, String::new());
    xml::walk(source, |step| {
        match step {
            XmlStep::Open(element) => {
                let attribute = |name| xml::attribute(&element, name).unwrap_or_default();
                value.clear();
                match element.local_name().into_inner() {
                    "title" => field = Some("dc.title"),
                    "creator" if matches!(attribute("opf:role").as_str(), "" | "aut") => {
                        field = Some("author")
                    }
                    "date" => field = Some("date"),
                    "item" if attribute("media-type").contains("html") => {
                        addresses.insert(attribute("id"), attribute("href"));
                    }
                    "itemref" => spine.push(attribute("idref")),
                    _ => {}
                }
            }
            XmlStep::Text(bytes) => value += &source[bytes],
            XmlStep::Entity(text, _) => value += &text,
            XmlStep::Close => {
                if let Some(name) = field.take() {
                    let content = html_escape::encode_double_quoted_attribute(value.trim());
                    package.head += &format!("<meta name=\"{name}\" content=\"{content}\">\n");
                }
            }
            XmlStep::Unknown(_) => {}
        }
        Ok(())
    })?;
    package.chapters = spine.iter().filter_map(|id| addresses.remove(id)).collect();
    Ok(package)
}

/// The path in the archive of an address that is relative to `file`.
fn beside(file: &str, address: &str) -> String {
    let address = percent_decode_str(address).decode_utf8_lossy();
    let mut path: Vec<&str> = file.split('/').collect();
    path.pop();
    for step in address.split('/') {
        match step {
            ".." => path.truncate(path.len().saturating_sub(1)),
            "." | "" => {}
            _ => path.push(step),
        }
    }
    path.join("/")
}

/// What stands between a chapter's `body` tags.
fn body(chapter: &str) -> &str {
    let Some((_, rest)) = chapter.split_once("<body").and_then(|(_, tag)| tag.split_once('>'))
    else {
        return chapter;
    };
    rest.rsplit_once("</body").map_or(rest, |(body, _)| body)
}
