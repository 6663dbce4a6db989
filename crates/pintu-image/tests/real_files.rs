//! Files as phones, cameras and drawing programs really write them.

use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage};
use pintu_image::{Encoding, Error, Format, Framing, Picture, Warning};

fn read(file: &[u8]) -> Result<Picture, Error> {
    Picture::read(file, &Framing { longest: Some(64), ..Framing::default() })
}

fn pixels(file: &[u8]) -> Result<Vec<u8>, Error> {
    read(file).map(|picture| picture.encode(Encoding::Png))
}

/// Baseline and progressive, with and without restart markers, and decoded whole and at half size.
fn jpegs(side: u16) -> Vec<Vec<u8>> {
    let busy = RgbImage::from_fn(side.into(), side.into(), |x, y| {
        Rgb([(x * y) as u8, (x * 37) as u8, (y * 11) as u8])
    });
    let encode = |(is_progressive, restart_interval)| {
        let mut file = Vec::new();
        let mut encoder = jpeg_encoder::Encoder::new(&mut file, 60);
        encoder.set_progressive(is_progressive);
        encoder.set_restart_interval(restart_interval);
        encoder.encode(&busy, side, side, jpeg_encoder::ColorType::Rgb).unwrap();
        file
    };
    let mut all = [(false, 0), (false, 2), (true, 0), (true, 2)].map(encode).to_vec();
    all.push(include_bytes!("pictures/refined.jpg").into());
    all
}

#[test]
fn a_jpeg_opens_whatever_follows_its_pixels() {
    for (kind, whole) in [jpegs(40), jpegs(160)].concat().iter().enumerate() {
        let (expected, unended) = (pixels(whole).unwrap(), &whole[..whole.len() - 2]);
        let mut trailers = vec![vec![], vec![0; 99], b"\0\0maker's data".into(), whole.clone()];
        // A restart marker that happens to continue the scan's count would be part of the scan.
        let markers = (0..=0xff).filter(|marker| !(0xd0..=0xd7).contains(marker));
        trailers.extend(markers.map(|marker| vec![0xff, marker, 0, 9, 1, 2]));
        for trailer in trailers {
            let read = pixels(&[unended, &trailer].concat());
            assert!(read.as_ref() == Ok(&expected), "{kind} {trailer:x?}: {:?}", read.err());
        }
    }
}

#[test]
fn a_jpeg_opens_whatever_lies_between_its_headers() {
    for whole in jpegs(40) {
        let is_header = |at: &usize| matches!(whole[*at..], [0xff, 0xc0..=0xc4 | 0xda | 0xdb, ..]);
        for at in (0..whole.len()).filter(is_header) {
            for stray in [&[0; 7][..], b"left over", &[0xff, 0, 0xff, 0xff]] {
                let read = pixels(&[&whole[..at], stray, &whole[at..]].concat());
                assert!(read == pixels(&whole), "{stray:x?} at {at}: {:?}", read.err());
            }
        }
    }
}

#[test]
fn a_jpeg_that_is_cut_anywhere_is_refused() {
    for (kind, whole) in [jpegs(40), jpegs(130)].concat().iter().enumerate() {
        let opens = |&length: &usize| {
            !matches!(read(&whole[..length]), Err(Error::Damaged { format: Format::Jpeg, .. }))
        };
        // Any bits are valid as the value of the last coefficient, so their loss cannot be seen.
        let opened: Vec<_> = (2..whole.len() - 4).filter(opens).collect();
        assert!(opened.is_empty(), "{kind}: {opened:?} of {}", whole.len());
    }
}

fn svg(content: &str) -> Vec<u8> {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{content}</svg>"#).into()
}

fn svg_holding(label: &str, file: &[u8]) -> Vec<u8> {
    let escaped = file.iter().map(|byte| format!("%{byte:02x}")).collect::<Vec<_>>().concat();
    svg(&format!(r#"<image width="9" height="9" href="data:{label},{escaped}"/>"#))
}

#[test]
fn what_an_svg_loses_is_named() {
    let linked = |name: &str| Warning::LinkedFile { name: name.into() };
    let function = |name: &str| Warning::CssFunction { name: name.into() };
    let condition = |name: &str| Warning::CssCondition { name: name.into() };
    for (content, expected) in [
        ("<style>rect{fill:var(--ink)}</style>", Warning::CssVariables),
        (r#"<rect fill="var(--a, red)" style="stroke:VAR(--b)"/>"#, Warning::CssVariables),
        (r#"<rect style="fill: light-dark(red, blue)"/>"#, function("light-dark")),
        (r#"<rect fill="oklch(70% 0.1 20)"/>"#, function("oklch")),
        ("<style>@MEDIA(min-width:1px){rect{fill:red}}</style>", condition("media")),
        ("<style>@supports (fill:red) { rect{fill:red} }</style>", condition("supports")),
        ("<foreignObject><p>Hello</p></foreignObject>", Warning::HtmlLabels),
        (r#"<rect opacity="0"><set attributeName="opacity" to="1"/></rect>"#, Warning::Animation),
        (r#"<image href="C:\Photos\dog.png"/>"#, linked("dog.png")),
        (r#"<use href="icons.svg#star"/>"#, linked("icons.svg#star")),
        ("<style>@import url('theme/dark.css');</style>", linked("dark.css")),
    ] {
        let drawing = svg(content);
        for file in [&drawing, &svg_holding("image/svg+xml", &drawing)] {
            assert_eq!(read(file).unwrap().warnings(), std::slice::from_ref(&expected));
        }
    }
    let whole = r##"<desc>var(x)</desc><rect id="a" fill="rgb(1,2,3)"/><use href="#a"/>"##;
    assert_eq!(read(&svg(whole)).unwrap().warnings(), []);
}

/// A browser would paint the last square red under each sheet, so the pixels say whether it was applied.
#[test]
fn a_selector_is_named_if_and_only_if_its_rule_is_not_drawn() {
    for (sheet, skipped) in [
        ("rect:nth-child(2){fill:red}", Some("rect:nth-child(2)")),
        (":root rect{fill:red}", Some(":root rect")),
        ("path, :is(rect, circle) {fill:red}", Some(":is(rect, circle)")),
        ("rect ~ rect{fill:red}", Some("rect ~ rect")),
        ("[id^=a]{fill:red}", Some("[id^=a]")),
        ("rect:lang(zh){fill:red}", Some("rect:lang(zh)")),
        ("g { stroke:none; rect {fill:red} }", Some("rect")),
        ("/* a:b, {c} */ g:hover, g > rect:first-child + #a {fill:red}", None),
        ("@font-face{font-family:A} [class='1,2']{fill:red}", None),
    ] {
        let squares = r#"<g lang="zh"><rect/><rect id="a" class="1,2" width="9" height="9"/></g>"#;
        let picture = read(&svg(&format!("<style>{sheet}</style>{squares}"))).unwrap();
        let expected = skipped.map(|text| Warning::CssSelector { text: text.into() });
        assert_eq!(picture.warnings(), expected.as_slice(), "{sheet}");
        let drawn = image::load_from_memory(&picture.encode(Encoding::Png)).unwrap().into_rgb8();
        assert_eq!(drawn[(32, 32)] == Rgb([255, 0, 0]), skipped.is_none(), "{sheet}");
    }
}

#[test]
fn text_that_the_fonts_cannot_draw_is_named() {
    let warnings = |content| read(&svg(content)).unwrap().warnings().to_vec();
    let named = warnings(r#"<text y="5" font-family="No Such Hand, cursive">a</text>"#);
    assert_eq!(named, [Warning::MissingFont { name: "No Such Hand".into() }]);
    // No font has this unassigned character. A computer may also have no font at all.
    let lacking = warnings("<g opacity='.5'><text y='5'>a\u{50000}</text></g>");
    let either = [
        Warning::MissingCharacters { text: "\u{50000}".into() },
        Warning::MissingFont { name: "serif".into() },
    ];
    assert!(matches!(&lacking[..], [only] if either.contains(only)), "{lacking:?}");
}

#[test]
fn a_picture_inside_an_svg_is_drawn_whatever_its_label_or_else_is_named() {
    let mut png = Cursor::new(Vec::new());
    RgbImage::from_pixel(9, 9, Rgb([0, 0, 255])).write_to(&mut png, ImageFormat::Png).unwrap();
    let png = png.into_inner();
    for label in ["image/png", "image/jpeg", "application/octet-stream"] {
        let picture = read(&svg_holding(label, &png)).unwrap();
        let drawn = image::load_from_memory(&picture.encode(Encoding::Png)).unwrap().into_rgb8();
        assert_eq!((drawn[(30, 30)], picture.warnings()), (Rgb([0, 0, 255]), &[][..]));
    }
    for file in [&png[..png.len() / 2], include_bytes!("pictures/turned.avif")] {
        let picture = read(&svg_holding("image/png", file)).unwrap();
        assert_eq!(picture.warnings(), [Warning::EmbeddedPicture]);
    }
}

#[test]
fn drawings_are_embedded_four_deep_and_no_more() {
    let nested = |depth| (0..depth).fold(svg(""), |inner, _| svg_holding("image/svg+xml", &inner));
    assert_eq!(read(&nested(4)).unwrap().warnings(), []);
    assert_eq!(read(&nested(5)).unwrap().warnings(), [Warning::EmbeddedPicture]);
}

#[test]
fn an_error_that_quotes_the_file_is_one_short_line() {
    for content in ["<g/\x1b".into(), format!("<{}></g>", "a".repeat(999))] {
        let message = read(&svg(&content)).err().unwrap().to_string();
        assert!(message.len() < 300 && !message.contains(char::is_control), "{message:?}");
    }
}

/// Where `tiff` puts its second directory.
const SECOND: u16 = 400;

/// A grey picture of one pixel, with more tags, and a second directory that has only `second`.
fn tiff(is_little_endian: bool, more: &[(u16, u16)], second: &[(u16, u16)]) -> Vec<u8> {
    let short = |n: u16| if is_little_endian { n.to_le_bytes() } else { n.to_be_bytes() };
    let long = |n: u32| if is_little_endian { n.to_le_bytes() } else { n.to_be_bytes() };
    let directory = |tags: &[(u16, u16)]| {
        let entry = |&(tag, value): &(u16, u16)| {
            [&short(tag)[..], &short(3), &long(1), &short(value), &[0; 2]].concat()
        };
        let entries: Vec<u8> = tags.iter().flat_map(entry).collect();
        [&short(tags.len() as u16)[..], &entries, &long(0)].concat()
    };
    let picture = [(256, 1), (257, 1), (258, 8), (259, 1), (262, 1), (273, 8), (278, 1), (279, 1)];
    let mut tags = [more, &picture].concat();
    tags.sort_by_key(|&(tag, _)| tag);
    tags.dedup_by_key(|&mut (tag, _)| tag);
    let order = if is_little_endian { b"II" } else { b"MM" };
    let mut file = [&order[..], &short(42), &long(10), &[99, 0], &directory(&tags)].concat();
    file.resize(SECOND.into(), 0);
    [file, directory(second)].concat()
}

#[test]
fn camera_raw_is_refused_by_name_and_other_tiffs_are_not() {
    let (thumbnail, child, sensor) = ((254, 1), (330, SECOND), (262, 32803));
    for order in [true, false] {
        for raw in [
            tiff(order, &[(50706, 1)], &[]),
            tiff(order, &[sensor], &[]),
            tiff(order, &[child], &[sensor]),
            tiff(order, &[thumbnail, child], &[]),
        ] {
            assert_eq!(read(&raw).err(), Some(Error::CameraRaw));
        }
        let warnings = |file: Vec<u8>| read(&file).unwrap().warnings().to_vec();
        assert_eq!(warnings(tiff(order, &[child], &[thumbnail, child])), []);
        assert_eq!(warnings(tiff(order, &[thumbnail], &[])), [Warning::Thumbnail]);
    }
    for start in [
        &b"FUJIFILMCCD-RAW 0201"[..],
        b"IIRO\x08\0\0\0",
        b"IIU\0\x18\0\0\0",
        b"II*\0\x10\0\0\0CR\x02\0",
        b"\0\0\0\x18ftypcrx \0\0\0\x01crx isom",
    ] {
        assert_eq!(read(start).err(), Some(Error::CameraRaw));
    }
}
