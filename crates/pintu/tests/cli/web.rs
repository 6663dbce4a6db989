//! `serve`, `site` and `assets`. The browser tests play what they deliver.

use std::{
    fs,
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    process::Child,
};

use crate::{command, pintu};

struct Server {
    child: Child,
    port: String,
}

impl Server {
    fn start() -> Self {
        let mut child = command(&["serve", "--port", "0"]).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let port = line.rsplit(':').next().unwrap().trim_end_matches(['/', '\n']).to_owned();
        Self { child, port }
    }

    /// The head of the response.
    fn get(&self, path: &str, header: &str) -> String {
        let mut stream = TcpStream::connect(format!("127.0.0.1:{}", self.port)).unwrap();
        write!(stream, "GET {path} HTTP/1.0\r\n{header}\r\n\r\n").unwrap();
        let mut response = Vec::new();
        stream.read_to_end(&mut response).unwrap();
        String::from_utf8_lossy(&response).split("\r\n\r\n").next().unwrap().to_owned()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

#[test]
fn serve_compresses_revalidates_and_keeps_to_its_own_files() {
    let server = Server::start();
    let head = server.get("/pintu.wasm", "Accept-Encoding: gzip");
    assert!(head.contains("application/wasm") && head.contains("content-encoding: gzip"), "{head}");
    let tag = head.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    assert!(
        server.get("/pintu.wasm", &format!("If-None-Match: {tag}")).contains("304 Not Modified")
    );
    assert!(server.get("/../Cargo.toml", "Accept: */*").contains("404 Not Found"));
    pintu(&["serve", "--port", &server.port]).assert_fails(1, "is in use");
}

#[test]
fn assets_creates_its_folder_and_leaves_other_files_alone() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path().join("我的 site/lib");
    let write = || pintu(&["assets", "-o", folder.to_str().unwrap()]).status;
    assert_eq!(write(), 0);
    fs::write(folder.join("index.html"), "mine").unwrap();
    assert_eq!(write(), 0);
    assert_eq!(fs::read_to_string(folder.join("index.html")).unwrap(), "mine");
    assert!(fs::read(folder.join("pintu.wasm")).unwrap().starts_with(b"\0asm"));
    let blocked = folder.join("index.html/lib");
    pintu(&["assets", "-o", blocked.to_str().unwrap()]).assert_fails(1, "cannot create");
}

#[test]
fn site_replaces_its_own_page_and_nobody_elses() {
    let scratch = tempfile::tempdir().unwrap();
    let (folder, index) = (scratch.path().to_str().unwrap(), scratch.path().join("index.html"));
    fs::write(&index, "mine").unwrap();
    pintu(&["site", "-o", folder]).assert_fails(1, "is not Pintu's");
    assert_eq!(fs::read_dir(folder).unwrap().count(), 1);
    assert_eq!(pintu(&["site", "-o", folder, "--force"]).status, 0);
    assert_eq!(pintu(&["site", "-o", folder, "--size", "4x5"]).status, 0);
    let page = fs::read_to_string(index).unwrap();
    assert!(page.contains(r#"size="4x5""#) && !page.contains("{{"), "{page}");
}

#[test]
fn site_spares_any_other_file_of_the_same_name() {
    let scratch = tempfile::tempdir().unwrap();
    let (folder, worker) = (scratch.path().to_str().unwrap(), scratch.path().join("sw.js"));
    fs::write(&worker, "mine").unwrap();
    pintu(&["site", "-o", folder]).assert_fails(1, "sw.js is not Pintu's");
    assert_eq!(fs::read_to_string(worker).unwrap(), "mine");
}

#[test]
fn site_removes_a_photo_that_has_left_the_album() {
    let scratch = tempfile::tempdir().unwrap();
    let [album, site] = ["album", "site"].map(|name| scratch.path().join(name));
    fs::create_dir(&album).unwrap();
    for colour in ["red", "blue"] {
        let drawing = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><circle r="2" fill="{colour}"/></svg>"#
        );
        fs::write(album.join(format!("{colour}.svg")), drawing).unwrap();
    }
    let count_after_writing = || {
        let words = ["site", album.to_str().unwrap(), "-o", site.to_str().unwrap()];
        assert_eq!(pintu(&words).status, 0);
        let files = fs::read_dir(site.join("pictures")).unwrap().map(|it| it.unwrap().path());
        files.filter(|it| it.extension().unwrap() == "jpg").count()
    };
    // Each has a thumbnail.
    assert_eq!(count_after_writing(), 4);
    let of_earlier_release = site.join("pictures/0123456789ab.jpg");
    fs::write(&of_earlier_release, "").unwrap();
    fs::remove_file(album.join("red.svg")).unwrap();
    assert_eq!(count_after_writing(), 3);
    assert!(of_earlier_release.exists());
}
