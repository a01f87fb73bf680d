use image::metadata::Orientation;

use super::{Kind, Picture};
use crate::document::pdf::require_pixels;
use crate::scene::{Format, Scene, Writer};

pub const DRAWING: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" width="200" height="100">
<script>alert(1)</script><circle cx="40" cy="50" r="30" fill="#dd9459"/>
<text x="80" y="58" font-family="No Such Font" font-size="24">Penny π</text></svg>"##;

/// The segments of a JPEG 40 wide and 20 high, taken with the phone on its side.
const PHOTO: &[u8] = b"\xff\xd8\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0\
    \xff\xc0\0\x0b\x08\0\x14\0\x28\x01\x01\x11\0\xff\xda\0\x08\x01\x01\0\0\x3f\0\x12\x34\xff\xd9";
const GIF: &[u8] = b"GIF89a\x01\0\x01\0\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\x01\0\x01\0\0\x02\x02\x44\x01\0;";

fn read(bytes: &[u8]) -> Result<Picture, String> {
    Picture::image(bytes.into(), "A picture".into(), &Default::default()).map_err(|error| error.to_string())
}

#[test]
fn whole_images_are_measured_and_cut_ones_are_refused() {
    let png = Writer { format: Format::Png, dpi: 96, lettering: None }.write(&Scene::new(30.0, 15.0)).unwrap();
    let images = [(&png[..], Kind::Png, 30.0, 15.0), (PHOTO, Kind::Jpeg, 15.0, 30.0), (GIF, Kind::Gif, 0.75, 0.75)];
    for (bytes, kind, width, height) in images {
        let picture = read(bytes).unwrap();
        assert_eq!((picture.kind, picture.width, picture.height), (kind, width, height));
        for length in 0..bytes.len() - 1 {
            assert!(read(&bytes[..length]).is_err(), "{kind:?} cut to {length}");
        }
    }
}

#[test]
fn a_photo_that_is_damaged_past_its_headers_is_found_before_it_is_set() {
    let noise = image::GrayImage::from_fn(64, 64, |x, y| [(x * y * 37) as u8].into());
    let mut bytes = Vec::new();
    image::codecs::jpeg::JpegEncoder::new(&mut bytes).encode_image(&noise).unwrap();
    assert!(require_pixels(&read(&bytes).unwrap()).is_ok());
    let middle = bytes.len() / 2;
    bytes[middle..middle + 4].copy_from_slice(b"\xff\xc4\0\x01");
    assert!(require_pixels(&read(&bytes).unwrap()).unwrap_err().message().contains("damaged"));
}

#[test]
fn a_photo_is_turned_only_once() {
    let photo = read(PHOTO).unwrap();
    let (_, bytes, orientation) = photo.pixels(100.0, &mut Default::default()).unwrap();
    assert_eq!((orientation, read(&bytes).unwrap().width), (Orientation::Rotate90, 30.0));
}

#[test]
fn what_phones_and_old_programs_add_or_leave_off_is_allowed() {
    assert_eq!(read(&[PHOTO, b"a video \xff\xda follows"].concat()).unwrap().width, 15.0);
    assert_eq!(read(&GIF[..GIF.len() - 1]).unwrap().width, 0.75);
}

#[test]
fn a_thumbnail_does_not_hide_a_missing_end() {
    let thumbnail = [b"\xff\xe2\0", &[PHOTO.len() as u8 + 2][..], PHOTO].concat();
    let photo = [&PHOTO[..2], &thumbnail, &PHOTO[2..]].concat();
    assert!(read(&photo).is_ok());
    assert!(read(&photo[..photo.len() - 2]).unwrap_err().contains("cut short"));
}

#[test]
fn an_svg_keeps_its_text_as_outlines_and_loses_its_script() {
    let picture = read(DRAWING.as_bytes()).unwrap();
    let svg = String::from_utf8(picture.bytes).unwrap();
    assert_eq!((picture.width, picture.height, svg.matches("<path").count()), (150.0, 75.0, 2));
    assert!(!svg.contains("<text") && !svg.contains("script"), "{svg}");
}

#[test]
fn a_refusal_names_its_cause() {
    let svg = |inside: &str| format!(r#"<svg xmlns="http://www.w3.org/2000/svg">{inside}</svg>"#).into_bytes();
    for (bytes, cause) in [
        (b"%PDF-1.7".to_vec(), "a PDF"),
        (b"RIFF\0\0\0\0WEBPVP8 ".to_vec(), "WebP"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic".to_vec(), "HEIC"),
        ([b"GIF89a\xff\xff\xff\xff", &GIF[10..]].concat(), "50 million pixels"),
        (vec![0; 20_000_001], "20 MB"),
        (svg(r#"<image href="photo.png"/>"#), "embed"),
        (svg("<text>\u{10fffd}</text>"), "\u{10fffd}"),
        (svg("<g>"), "cannot be read"),
        (svg(&"<g>".repeat(5000)), "100 groups"),
    ] {
        let error = read(&bytes).unwrap_err();
        assert!(error.contains(cause) && error.contains("hint:"), "{error}");
    }
}

#[test]
fn gray_keeps_the_size_and_how_light_each_color_is() {
    let colors = image::RgbImage::from_fn(16, 8, |x, _| image::Rgb(if x < 8 { [0, 0, 200] } else { [255, 230, 0] }));
    for format in [image::ImageFormat::Png, image::ImageFormat::Jpeg] {
        let mut file = std::io::Cursor::new(Vec::new());
        colors.write_to(&mut file, format).unwrap();
        let gray = read(file.get_ref()).unwrap().in_gray().unwrap();
        let pixels = image::load_from_memory(&gray.bytes).unwrap();
        assert_eq!((pixels.color(), gray.width, gray.height), (image::ColorType::L8, 12.0, 6.0));
        let pixels = pixels.into_luma8();
        assert!(pixels[(2, 4)][0] < 50 && pixels[(13, 4)][0] > 200, "{format:?}");
    }
    assert_eq!(read(DRAWING.as_bytes()).unwrap().in_gray().unwrap().kind, Kind::Svg);
}
