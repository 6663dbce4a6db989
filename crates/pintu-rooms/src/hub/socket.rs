//! One WebSocket, from its hello to its goodbye.

use std::{
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

use futures_util::{SinkExt, StreamExt};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use pintu_server::client::Network;
use tokio::{
    io::{self, AsyncWriteExt},
    sync::mpsc,
    time::{Instant, interval_at, timeout},
};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        self, Message,
        protocol::{Role, WebSocketConfig},
    },
};

use super::{
    Hub,
    outbox::{Letter, Letters, Outbox},
    task::Event,
};
use crate::{
    protocol::{Hello, Notice, Parting, Request},
    room::ClientId,
    secret,
};

/// Tidying all of the largest jigsaw takes about half of this.
const MOST_MESSAGE_BYTES: usize = 256 << 10;
const MOST_HELLO_BYTES: usize = 4 << 10;
const HELLO_TIMEOUT: Duration = Duration::from_secs(10);
const PING_EVERY: Duration = Duration::from_secs(10);
/// A browser answers pings by itself, so one that is silent for this long has gone.
const LONGEST_SILENCE: Duration = Duration::from_secs(25);
const CLOSING_TIME: Duration = Duration::from_secs(2);
/// The library's own 128 KB for each socket would be most of the server's memory.
const BUFFER_BYTES: usize = 2 << 10;

type WebSocket = WebSocketStream<TokioIo<Upgraded>>;

pub async fn attend(hub: &Arc<Hub>, id: &str, network: Network, connection: Upgraded) {
    let config = WebSocketConfig::default()
        .read_buffer_size(BUFFER_BYTES)
        .write_buffer_size(BUFFER_BYTES)
        .max_frame_size(Some(MOST_MESSAGE_BYTES))
        .max_message_size(Some(MOST_MESSAGE_BYTES));
    let mut socket =
        WebSocket::from_raw_socket(TokioIo::new(connection), Role::Server, Some(config)).await;
    if let Err(reason) = take_part(hub, id, network, &mut socket).await {
        let _ = socket.send(Message::Text(Letter::from(&Notice::Goodbye { reason }).text)).await;
    }
    // Closing with input unread would reset the connection, and could lose the goodbye.
    let close = async {
        socket.close(None).await?;
        let connection = socket.get_mut();
        connection.shutdown().await?;
        anyhow::Ok(io::copy(connection, &mut io::sink()).await?)
    };
    let _ = timeout(CLOSING_TIME, close).await;
}

/// An error is a goodbye that has yet to be said.
async fn take_part(
    hub: &Arc<Hub>,
    id: &str,
    network: Network,
    socket: &mut WebSocket,
) -> Result<(), Parting> {
    let hello = match timeout(HELLO_TIMEOUT, socket.next()).await {
        Ok(Some(Ok(Message::Text(text)))) if text.len() <= MOST_HELLO_BYTES => {
            Hello::read(&text, &hub.build)?
        }
        Err(_) => return Err(Parting::Retry),
        _ => return Err(Parting::BadMessage),
    };
    let client = hub.last_client.fetch_add(1, Ordering::Relaxed);
    let (door, (outbox, letters)) = (hub.door(id), Outbox::new());
    let player = secret::hash(&format!("{id}/{}", hello.ticket));
    door.send(Event::Arrived(client, network, hello, outbox)).await.or(Err(Parting::Retry))?;
    let outcome = converse(hub, (client, player), &door, letters, socket).await;
    let _ = door.send(Event::Left(client)).await;
    outcome
}

async fn converse(
    hub: &Hub,
    (client, player): (ClientId, String),
    door: &mpsc::Sender<Event>,
    mut letters: Letters,
    socket: &mut WebSocket,
) -> Result<(), Parting> {
    let (mut heard_at, mut pings) =
        (Instant::now(), interval_at(Instant::now() + PING_EVERY, PING_EVERY));
    let count = |bytes: usize| {
        hub.messages.take_many(&player, 1 + (bytes >> 10) as u32).or(Err(Parting::TooFast))
    };
    loop {
        tokio::select! {
            letter = letters.recv() => {
                // The room has dropped a client whose letters end without a goodbye.
                let (Letter { text, is_last }, _share) = letter.ok_or(Parting::Retry)?;
                // Letters that were posted together go out in one write.
                let is_sent = socket.feed(Message::Text(text)).await.is_ok()
                    && (!letters.is_empty() || socket.flush().await.is_ok());
                if !is_sent || is_last {
                    return Ok(());
                }
            }
            message = socket.next() => {
                heard_at = Instant::now();
                if let Some(request) = read(count, message)? {
                    // If the room has closed, its goodbye is among the letters.
                    let _ = door.send(Event::Asked(client, request)).await;
                }
            }
            _ = pings.tick() => {
                let is_silent = heard_at.elapsed() > LONGEST_SILENCE;
                if is_silent || socket.send(Message::Ping("".into())).await.is_err() {
                    return Err(Parting::Retry);
                }
            }
        }
    }
}

fn read(
    count: impl Fn(usize) -> Result<(), Parting>,
    message: Option<Result<Message, tungstenite::Error>>,
) -> Result<Option<Request>, Parting> {
    match message {
        Some(Ok(Message::Text(text))) => {
            count(text.len()).and_then(|()| Request::read(&text)).map(Some)
        }
        Some(Ok(Message::Ping(_) | Message::Pong(_))) => count(0).map(|()| None),
        Some(Ok(Message::Close(_))) | None => Err(Parting::Retry),
        Some(Ok(Message::Binary(_) | Message::Frame(_)) | Err(_)) => Err(Parting::BadMessage),
    }
}
