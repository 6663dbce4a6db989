//! A workbook's archive and its XML, for what calamine does not tell.

use std::{
    collections::{HashMap, HashSet},
    io::{self, BufReader, Cursor, Read},
};

use anyhow::{Context, Result, ensure};
use bytes::Bytes;
use quick_xml::{
    Reader, XmlVersion,
    events::{BytesStart, Event},
};
use zip::ZipArchive;

/// A small file can unpack to gigabytes.
const MOST_UNPACKED_MEGABYTES: u64 = 128;
/// About what a merge, a link or a formula takes in memory, which can be more than in the file.
pub const ENTRY_BYTES: u64 = 64;

pub fn ensure_fits(bytes: u64) -> Result<()> {
    let most = MOST_UNPACKED_MEGABYTES;
    ensure!(bytes < most << 20, "it unpacks to more than {most} MB");
    Ok(())
}

pub struct Package(ZipArchive<Cursor<Bytes>>);

/// What the workbook's main part says.
#[derive(Default)]
pub struct Contents {
    /// Each sheet's part, by the sheet's name.
    pub sheets: HashMap<String, String>,
    /// The program that wrote it has left the formulas to the spreadsheet that opens it.
    pub is_uncalculated: bool,
    /// The numbers of the conditional styles that have a number format.
    pub conditional_styles: HashSet<usize>,
}

impl Package {
    /// The sizes that an archive states may be false, so its contents are counted.
    pub fn open(bytes: Bytes) -> Result<Self> {
        let (mut archive, mut size) = (ZipArchive::new(Cursor::new(bytes))?, 0);
        for index in 0..archive.len() {
            let mut part = archive.by_index(index)?.take((MOST_UNPACKED_MEGABYTES << 20) - size);
            size += io::copy(&mut part, &mut io::sink())?;
            ensure_fits(size)?;
        }
        Ok(Self(archive))
    }

    /// `None` if the archive is of another kind, such as `.ods`, `.xlsb` or `.numbers`.
    pub fn contents(&mut self) -> Result<Option<Contents>> {
        let mut main = None;
        self.each_tag("_rels/.rels", |tag| {
            if attribute(tag, "Type")?.is_some_and(|it| it.ends_with("/officeDocument")) {
                main = attribute(tag, "Target")?;
            }
            Ok(())
        })?;
        let main = main.filter(|it| it.rsplit('.').next() == Some("xml"));
        let Some(main) = main.map(|it| resolve("", &it)) else { return Ok(None) };
        let conditional_styles = self.scan_styles(&resolve(&main, "styles.xml"))?;
        let mut contents = Contents { conditional_styles, ..Contents::default() };
        let mut targets = self.targets(&main)?;
        self.each_tag(&main, |tag| {
            match tag.local_name().as_ref() {
                "calcPr" => contents.is_uncalculated = is_set(tag, "fullCalcOnLoad")?,
                "sheet" => {
                    let target = attribute(tag, "id")?.and_then(|id| targets.remove(&id));
                    let part = target.map(|target| resolve(&main, &target));
                    contents.sheets.extend(attribute(tag, "name")?.zip(part));
                }
                _ => {}
            }
            Ok(())
        })?;
        Ok(Some(contents).filter(|it| !it.sheets.is_empty()))
    }

    /// Finds the conditional styles that have a number format. It also checks that all styles fit in
    /// memory, since calamine copies a format's code and a font's name into every one that uses them.
    fn scan_styles(&mut self, part: &str) -> Result<HashSet<usize>> {
        let (mut longest, mut styles) = (0, 0);
        let (mut conditional, mut with_format) = (0_usize, HashSet::new());
        self.each_tag(part, |tag| {
            let name = tag.local_name();
            match name.as_ref() {
                "xf" => styles += 1,
                "dxf" => conditional += 1,
                "numFmt" | "name" => longest = longest.max(tag.attributes_raw().len() as u64),
                _ => {}
            }
            // The conditional styles come after all the other formats.
            with_format.extend(conditional.checked_sub(1).filter(|_| name.as_ref() == "numFmt"));
            ensure_fits(styles * longest.max(512) + with_format.len() as u64 * ENTRY_BYTES)
        })?;
        Ok(with_format)
    }

    /// What a part refers to, by the ids that it uses.
    pub fn targets(&mut self, part: &str) -> Result<HashMap<String, String>> {
        let name = part.rsplit('/').next().unwrap_or_default();
        let mut targets = HashMap::new();
        self.each_tag(&resolve(part, &format!("_rels/{name}.rels")), |tag| {
            targets.extend(attribute(tag, "Id")?.zip(attribute(tag, "Target")?));
            ensure_fits(targets.len() as u64 * 2 * ENTRY_BYTES)
        })?;
        Ok(targets)
    }

    /// Writers differ in the case of these names, and in their slashes.
    pub fn find(&self, part: &str) -> Option<usize> {
        self.0.index_for_name(part).or_else(|| {
            let is_it = |name: &str| name.replace('\\', "/").eq_ignore_ascii_case(part);
            self.0.file_names().position(|name| name.is_ok_and(|name| is_it(&name)))
        })
    }

    fn each_tag(
        &mut self,
        part: &str,
        mut visit: impl FnMut(&BytesStart) -> Result<()>,
    ) -> Result<()> {
        self.each_event(part, |event| match event {
            Event::Start(tag) => visit(tag),
            _ => Ok(()),
        })
    }

    /// A part that is missing has none.
    pub fn each_event(
        &mut self,
        part: &str,
        mut visit: impl FnMut(&Event) -> Result<()>,
    ) -> Result<()> {
        let Some(index) = self.find(part) else { return Ok(()) };
        let mut xml = Reader::from_reader(BufReader::new(self.0.by_index(index)?));
        xml.config_mut().expand_empty_elements = true;
        let mut buffer = Vec::new();
        loop {
            match xml.read_event_into(&mut buffer).context("it is damaged")? {
                Event::Eof => return Ok(()),
                event => visit(&event)?,
            }
            buffer.clear();
        }
    }
}

/// The part that `target` names, as seen from the part `from`.
fn resolve(from: &str, target: &str) -> String {
    let folder = &from[..from.rfind('/').map_or(0, |at| at + 1)];
    target.strip_prefix('/').map_or_else(|| format!("{folder}{target}"), Into::into)
}

/// Under any namespace.
pub fn attribute(tag: &BytesStart, name: &str) -> Result<Option<String>> {
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute?;
        if attribute.key.local_name().as_ref() == name {
            return Ok(Some(attribute.normalized_value(XmlVersion::Implicit1_0)?.into()));
        }
    }
    Ok(None)
}

pub fn is_set(tag: &BytesStart, name: &str) -> Result<bool> {
    Ok(matches!(attribute(tag, name)?.as_deref(), Some("1" | "true")))
}
