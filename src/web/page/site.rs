//! The static site: one page that holds its engine, the typesetter beside it, and the script that keeps both offline.

use std::hash::Hasher;

use serde::Serialize;
use siphasher::sip::SipHasher13;

use super::teacher::{TEACHER, TeachersData};
use super::{API, Engine, ONE_FILE_POLICY, SERVED, START, Served, Views, page};
use crate::document::html;
use crate::figure::Look;
use crate::web::api::teacher::{Job, Shelved};

pub(super) const SITE: &str = concat!(include_str!("assets/site/typesetter.js"), include_str!("assets/site/footer.js"));
const SERVICE_WORKER: &str = include_str!("assets/site/service-worker.js");

pub const INDEX: &str = "index.html";

/// What a site has beyond the pupils' engine.
pub struct Engines {
    /// Answers the teacher's questions too.
    pub teacher: Engine,
    /// Packed as an engine is.
    pub typesetter: Vec<u8>,
}

/// `Site` in typesetter.js.
#[derive(Serialize)]
struct Site {
    /// Changes whenever any file does.
    version: String,
    typesetter: Typesetter,
    /// Those that the typesetter answers.
    questions: Vec<&'static str>,
}

#[derive(Serialize)]
struct Typesetter {
    file: String,
    bytes: usize,
}

pub fn is_typesetter(file_name: &str) -> bool {
    file_name.starts_with("typesetter-") && file_name.ends_with(".bin")
}

/// Every file but pennyclip.html, by name.
pub fn files(views: &Views, look: &Look, lessons: Vec<Shelved>, engines: Engines) -> Vec<(String, Vec<u8>)> {
    let Engines { teacher: engine, typesetter } = engines;
    // Unlike pennyclip.html, this page fetches from its own host. It sends nothing there or anywhere else.
    let policy = ONE_FILE_POLICY.replace("worker-src", "connect-src 'self'; worker-src 'self'");
    let data = Served { teacher: Some(TeachersData::new(lessons)), ..Served::new("site", views, look) };
    let index = |site: &Site| {
        let carried = format!("{}\n{}", html::data("site", site), engine.elements());
        page("pennyclip", &[API, SITE, SERVED, TEACHER, START], &data, look, &policy, &carried)
    };
    let file = format!("typesetter-{}.bin", fingerprint(&typesetter));
    let mut site = Site {
        version: String::new(),
        typesetter: Typesetter { file: file.clone(), bytes: typesetter.len() },
        questions: Job::NAMES.into_iter().filter(|name| Job::needs_documents(name)).collect(),
    };
    site.version = fingerprint((index(&site) + SERVICE_WORKER).as_bytes());
    let settings = serde_json::to_string(&site).expect("a site's settings have only text for keys");
    vec![
        (file, typesetter),
        (INDEX.into(), index(&site).into()),
        ("service-worker.js".into(), format!("self.site = {settings};\n\n{SERVICE_WORKER}").into()),
    ]
}

fn fingerprint(bytes: &[u8]) -> String {
    let mut hasher = SipHasher13::new();
    hasher.write(bytes);
    format!("{:016x}", hasher.finish())
}
