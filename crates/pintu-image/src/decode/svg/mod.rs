//! SVG, drawn at the size that is wanted. It can run no script and read no file.

mod fonts;
mod markup;
mod selectors;

use std::{
    collections::BTreeSet,
    sync::{
        Arc, Mutex, OnceLock, PoisonError,
        atomic::{AtomicUsize, Ordering},
    },
};

use image::{RgbaImage, metadata::Orientation};
use resvg::{
    tiny_skia::{Color, Pixmap, Transform},
    usvg::{
        ImageHrefResolver, ImageKind, Options, Resolvers, Tree,
        roxmltree::{Document, ParsingOptions},
    },
};

use self::fonts::Fonts;
use super::{Decoded, Job};
use crate::{
    Error, Format, Framing, Warning,
    framing::{Plan, Span},
    memory::{RGBA, area},
};

/// A drawing can be rendered at any size, so it is planned as if its longer side had this many pixels.
const NOMINAL_LONGEST: f32 = 100_000.0;
/// A drawing may link to thousands of files, and the first few make the point.
const MOST_WARNINGS: usize = 20;
/// How deep pictures may be embedded in each other. Each level takes more of the stack.
const MOST_NESTING: usize = 4;
/// The canvas, and the layers of an ordinary filter. A drawing's markup can ask for any number more.
const USUAL_LAYERS: u64 = 4;

/// Collects each warning once. The renderer's callbacks must be safe to share between threads.
#[derive(Default)]
struct Warnings(Mutex<BTreeSet<Warning>>);

impl Warnings {
    fn add(&self, found: impl IntoIterator<Item = Warning>) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).extend(found);
    }

    fn into_list(self) -> Vec<Warning> {
        let all = self.0.into_inner().unwrap_or_else(PoisonError::into_inner);
        all.into_iter().take(MOST_WARNINGS).collect()
    }
}

pub(super) fn decode(bytes: &[u8], job: &Job) -> Result<Decoded, Error> {
    let warnings = Warnings::default();
    let tree = parse(bytes, job, &warnings)?;
    let sides = [tree.size().width(), tree.size().height()];
    let nominal = sides.map(|side| (side / sides[0].max(sides[1]) * NOMINAL_LONGEST).ceil() as u32);
    let plan = job.framing.plan(nominal, Orientation::NoTransforms);
    job.budget.check(&plan, USUAL_LAYERS * RGBA * area(plan.size), plan.size)?;

    let [(scale_x, left), (scale_y, top)] = [0, 1].map(|axis| {
        let Span { start, length } = plan.spans[axis];
        let whole = f64::from(plan.size[axis]) / length;
        (whole as f32 / sides[axis], (-start * whole) as f32)
    });
    let [width, height] = plan.size;
    let mut canvas = Pixmap::new(width, height).ok_or(Format::Svg.damaged("it has no size"))?;
    if !job.keeps_transparency {
        canvas.fill(Color::WHITE);
    }
    resvg::render(
        &tree,
        Transform::from_row(scale_x, 0.0, 0.0, scale_y, left, top),
        &mut canvas.as_mut(),
    );
    let pixels = RgbaImage::from_raw(width, height, canvas.take_demultiplied()).unwrap_or_default();
    let plan = Plan { spans: [Span::WHOLE; 2], ..plan };
    Ok(Decoded { pixels, profile: None, plan, warnings: warnings.into_list() })
}

fn parse(bytes: &[u8], job: &Job, warnings: &Warnings) -> Result<Tree, Error> {
    let document = read_markup(bytes, warnings)?;
    let (depth, refusal) = (AtomicUsize::new(0), OnceLock::new());
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(|_, data, options, resolvers| {
            let has_room = depth.fetch_add(1, Ordering::Relaxed) < MOST_NESTING;
            let picture = has_room.then(|| embedded(data, options, resolvers, job, warnings));
            depth.fetch_sub(1, Ordering::Relaxed);
            let picture = match picture {
                // Nothing is wrong with such a picture, so the drawing is not made without it.
                Some(Err(error @ (Error::NeedsTooMuch { .. } | Error::OutOfMemory))) => {
                    refusal.get_or_init(|| error);
                    None
                }
                other => other.and_then(Result::ok),
            };
            warnings.add(picture.is_none().then_some(Warning::EmbeddedPicture));
            picture
        }),
        // By default, any path that the drawing names would be opened.
        resolve_string: Box::new(|_, _, _| None),
    };
    let resolvers = Resolvers { image_href, font: &Fonts::new(warnings) };
    let options = Options { font_family: fonts::UNNAMED.into(), ..Options::default() };
    let tree = Tree::from_xmltree(&document, &options, &resolvers);
    let tree = tree.map_err(|error| Format::Svg.damaged(error))?;
    warnings.add(fonts::missing_characters(tree.root()));
    drop(resolvers);
    refusal.into_inner().map_or(Ok(tree), Err)
}

fn read_markup<'a>(bytes: &'a [u8], warnings: &Warnings) -> Result<Document<'a>, Error> {
    let text = str::from_utf8(bytes).map_err(|_| Format::Svg.unsupported("it is not UTF-8"))?;
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text, options);
    let document = document.map_err(|error| Format::Svg.damaged(error))?;
    warnings.add(markup::warnings(&document));
    Ok(document)
}

/// A picture in a data URL. As in a browser, its bytes decide its format, and not its label.
fn embedded(
    data: Arc<Vec<u8>>,
    options: &Options,
    resolvers: &Resolvers,
    job: &Job,
    warnings: &Warnings,
) -> Result<ImageKind, Error> {
    let format = Format::of(&data)?;
    let kind = match format {
        Format::Jpeg => ImageKind::JPEG,
        Format::Png => ImageKind::PNG,
        Format::Gif => ImageKind::GIF,
        Format::WebP => ImageKind::WEBP,
        Format::Svg => {
            let tree = Tree::from_xmltree(&read_markup(&data, warnings)?, options, resolvers);
            let tree = tree.map_err(|error| format.damaged(error))?;
            warnings.add(fonts::missing_characters(tree.root()));
            return Ok(ImageKind::SVG(tree));
        }
        Format::Bmp | Format::Tiff | Format::Heic | Format::Avif => {
            return Err(format.unsupported("it is inside an SVG"));
        }
    };
    // The renderer has no limit on a picture's size, and does not say when it fails to decode one.
    let plan = super::decode(format, &data, &Job { framing: Framing::default(), ..*job })?.plan;
    // It decodes even a JPEG at its full size.
    job.budget.check(&plan, RGBA * area(plan.stored), plan.size)?;
    Ok(kind(data))
}
