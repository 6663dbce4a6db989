//! The networks that have reached their limits, and those that the admin trusts.

use axum::Json;
use pintu_server::{
    client::ClientAddress,
    problem::Result,
    request::{self, Body},
};
use serde::{Deserialize, Serialize};

use super::{app::State, calls::routes, request::Named, staff::Admin};
use crate::{
    clock::DAY,
    ledger::{
        audit,
        networks::{self, NetworkName, SeenDoubt, SpentNetwork, TrustedNetwork},
    },
    reason,
};

routes! {
    get "/internal/admin/networks" => read_networks,
    post "/internal/admin/networks/trust" => trust_network,
    post "/internal/admin/networks/distrust" => distrust_network,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Networks {
    /// Whether the limits apply.
    are_limited: bool,
    turned_away_today: i64,
    turned_away_in_all: i64,
    spent: Vec<SpentNetwork>,
    trusted: Vec<TrustedNetwork>,
    /// The one that the admin is on, unless it is trusted.
    own: Option<NetworkName>,
    /// Those of the last 24 hours.
    doubts: Vec<SeenDoubt>,
}

async fn read_networks(app: State, client: ClientAddress, _: Admin) -> Result<Json<Networks>> {
    let (is_on, own) = (app.limiter.is_on, client.network());
    let networks = app.report(async move |db, current| {
        let (settings, now) = (&current.settings, current.now.calendar);
        let today = settings.campaign.day(now);
        Ok(Networks {
            are_limited: is_on
                && (settings.campaign.is_open_to_all() || settings.campaign.identity.sends_codes()),
            turned_away_today: networks::turned_away(db, Some(&today)).await?,
            turned_away_in_all: networks::turned_away(db, None).await?,
            spent: networks::spent(db).await?,
            trusted: networks::trusted(db).await?,
            own: (!current.standing.trusted.has(&settings.staff_key, own))
                .then(|| NetworkName::of(own, &settings.staff_key, &today)),
            doubts: networks::doubts_since(db, now - DAY).await?,
        })
    });
    Ok(Json(networks.await?))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Trusting {
    network: NetworkName,
    #[serde(flatten)]
    named: Named,
}

async fn trust_network(
    app: State,
    Admin(actor): Admin,
    Body(Trusting { network, named }): Body<Trusting>,
) -> Result<Json<()>> {
    let (name, now) = (named.name()?, app.now());
    if [&network.day, &network.id].iter().any(|it| request::id(it).is_empty()) {
        Err(reason::BAD_REQUEST.because("There is no such network."))?;
    }
    let change = app.store.write(async move |db| {
        networks::trust(db, &network, &name).await?;
        audit::record(db, now, &actor, "trust", &name).await
    });
    Ok(Json(change.await?))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Distrusting {
    id: String,
}

async fn distrust_network(
    app: State,
    Admin(actor): Admin,
    Body(Distrusting { id }): Body<Distrusting>,
) -> Result<Json<()>> {
    let now = app.now();
    let change = app.store.write(async move |db| {
        let Some(name) = networks::distrust(db, &request::id(&id)).await? else { return Ok(()) };
        audit::record(db, now, &actor, "distrust", &name).await
    });
    Ok(Json(change.await?))
}
