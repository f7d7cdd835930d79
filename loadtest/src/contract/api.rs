//! Blocking calls, for everything that is not being timed: setting up, replaying and verifying.

use std::{
    io,
    sync::atomic::{AtomicUsize, Ordering},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow, ensure};
use chrono::{TimeDelta, Utc};
use mio::{Events, Poll, Token, event::Event};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{HistoryRow, NewBid, NewSale, ProductId, Receipt, Refusal, SaleState, open, push};
use crate::{
    net::{
        self, Endpoint, Inbox, Incoming, Link, WebSocket,
        http::{self, Request, Response},
    },
    system::interrupt,
};

const ANSWER_TIMEOUT: Duration = Duration::from_secs(60);
/// How long one call goes on being repeated to a server that says it is busy.
const PATIENCE: Duration = Duration::from_secs(300);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
const HISTORY_PAGE: usize = 200;
const STATES_PER_CALL: usize = 100;
const WORKERS: usize = 16;

/// One keep-alive connection to the server.
pub struct Api<'a> {
    endpoint: &'a Endpoint,
    poll: Poll,
    inbox: Inbox,
    link: Option<Link>,
}

impl<'a> Api<'a> {
    pub fn new(endpoint: &'a Endpoint) -> Result<Self> {
        Ok(Self { endpoint, poll: Poll::new()?, inbox: Inbox::default(), link: None })
    }

    pub fn create_sale(&mut self, seller_token: &str, sale: &NewSale) -> Result<ProductId> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Created {
            product_id: ProductId,
        }

        match self.post::<Created>("/api/seller/products", Some(seller_token), sale)? {
            Ok(created) => Ok(created.product_id),
            Err(refusal) if refusal.status == 401 => Err(anyhow!(
                "the server does not know the fixture's seller: the fixture is over 24 hours old or was \
                 made for another store; write a new one with `encan fixture`"
            )),
            Err(refusal) => Err(refusal).context("cannot create a sale"),
        }
    }

    pub fn bid(&mut self, token: &str, sale: ProductId, bid: &NewBid) -> Result<Result<Receipt, Refusal>> {
        self.post(&format!("/api/sales/{sale}/bids"), Some(token), bid)
    }

    /// The sales' states, in the order asked for.
    pub fn states(&mut self, sales: &[ProductId]) -> Result<Vec<SaleState>> {
        let mut states = Vec::with_capacity(sales.len());
        for batch in sales.chunks(STATES_PER_CALL) {
            let found: Vec<SaleState> = self.get(&Self::states_path(batch))?;
            for &id in batch {
                let state = found.iter().find(|state| state.product_id == id);
                states.push(*state.with_context(|| format!("the server no longer has sale {id}"))?);
            }
        }
        Ok(states)
    }

    pub fn states_path(sales: &[ProductId]) -> String {
        let ids: Vec<_> = sales.iter().map(ProductId::to_string).collect();
        format!("/api/sales?productIds={}", ids.join(","))
    }

    /// A sale's whole public history, newest first.
    pub fn history(&mut self, sale: ProductId) -> Result<Vec<HistoryRow>> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Page {
            total_page: usize,
            value: Vec<HistoryRow>,
        }

        let mut rows = Vec::new();
        for page_number in 1.. {
            let page: Page =
                self.get(&format!("/api/sales/{sale}/bids?take={HISTORY_PAGE}&skip={}", rows.len()))?;
            let last = page.value.is_empty() || page_number >= page.total_page;
            rows.extend(page.value);
            if last {
                break;
            }
        }
        Ok(rows)
    }

    /// How far the server's clock is ahead of this machine's. End dates count on the server's.
    pub fn clock_offset(&mut self) -> Result<TimeDelta> {
        self.link = None;
        self.greeting().with_context(|| format!("cannot reach an Encan server at {}", self.endpoint.address))
    }

    pub fn get<T: DeserializeOwned>(&mut self, path: &str) -> Result<T> {
        self.call(&Request { path, token: None, body: None })?.with_context(|| format!("GET {path}"))
    }

    pub fn get_as<T: DeserializeOwned>(&mut self, token: &str, path: &str) -> Result<T> {
        self.call(&Request { path, token: Some(token), body: None })?.with_context(|| format!("GET {path}"))
    }

    pub fn post<T: DeserializeOwned>(
        &mut self,
        path: &str,
        token: Option<&str>,
        body: &impl Serialize,
    ) -> Result<Result<T, Refusal>> {
        self.call(&Request { path, token, body: Some(&serde_json::to_string(body)?) })
    }

    pub fn text_file(&mut self, token: Option<&str>, path: &str) -> Result<String> {
        let response = self.insist(&Request { path, token, body: None })?;
        ensure!(response.status == 200, "GET {path} is answered {}", response.status);
        Ok(String::from_utf8(response.body.into_owned())?)
    }

    fn call<T: DeserializeOwned>(&mut self, request: &Request) -> Result<Result<T, Refusal>> {
        open(&self.insist(request)?).with_context(|| format!("{} {}", request.method(), request.path))
    }

    /// Repeats a call while the server is busy, which is safe for bids thanks to their `requestId`.
    fn insist(&mut self, request: &Request) -> Result<Response<'static>> {
        let what = || format!("{} {}", request.method(), request.path);
        let started = Instant::now();
        let mut pause = Duration::from_millis(100);
        loop {
            let reused = self.link.is_some();
            let response = match self.exchange(request) {
                // The server may have closed the connection while it lay idle.
                Err(_) if reused => continue,
                other => other.with_context(what)?,
            };
            if !matches!(response.status, 429 | 503) || started.elapsed() > PATIENCE {
                return Ok(response);
            }
            interrupt::sleep(response.retry_after.unwrap_or(pause).clamp(pause, LONGEST_PAUSE))?;
            pause = (pause * 2).min(Duration::from_secs(2));
        }
    }

    fn exchange(&mut self, request: &Request) -> Result<Response<'static>> {
        let mut link = match self.link.take() {
            Some(link) => link,
            None => self.endpoint.connect(self.poll.registry(), Token(0))?,
        };
        request.send(&mut link, self.endpoint.authority())?;
        let response = self
            .wait_for(|event, inbox| Ok(http::receive(&mut link, event, inbox)?.map(Response::into_owned)))?;
        self.link = (!response.last).then_some(link);
        Ok(response)
    }

    fn greeting(&mut self) -> Result<TimeDelta> {
        let link = self.endpoint.connect(self.poll.registry(), Token(0))?;
        let mut socket = WebSocket::upgrade(link, self.endpoint.authority(), push::PATH)?;
        self.wait_for(|event, inbox| {
            let mut server_time = None;
            socket.receive(event, inbox, |_, incoming| {
                if let Incoming::Text(text) = incoming {
                    server_time = serde_json::from_slice::<push::Message>(text)?.server_time;
                }
                Ok(())
            })?;
            Ok(server_time.map(|time| time - Utc::now()))
        })
    }

    fn wait_for<T>(
        &mut self,
        mut read: impl FnMut(&Event, &mut Inbox) -> io::Result<Option<T>>,
    ) -> Result<T> {
        let started = Instant::now();
        let mut events = Events::with_capacity(2);
        loop {
            interrupt::check()?;
            ensure!(started.elapsed() < ANSWER_TIMEOUT, "no answer in {} s", ANSWER_TIMEOUT.as_secs());
            net::wait(&mut self.poll, &mut events, Duration::from_millis(100))?;
            for event in &events {
                if let Some(value) = read(event, &mut self.inbox)? {
                    return Ok(value);
                }
            }
        }
    }
}

/// Does `job` for each of `0..count` over several connections, and gives the results in that order.
pub fn in_parallel<T: Send>(
    endpoint: &Endpoint,
    count: usize,
    job: impl Fn(&mut Api, usize) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let next = AtomicUsize::new(0);
    let work = || -> Result<Vec<(usize, T)>> {
        let mut api = Api::new(endpoint)?;
        std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
            .take_while(|&index| index < count)
            .map(|index| Ok((index, job(&mut api, index)?)))
            .collect::<Result<_>>()
            .inspect_err(|_| next.store(count, Ordering::Relaxed))
    };
    std::thread::scope(|scope| {
        let workers: Vec<_> = (0..WORKERS.min(count)).map(|_| scope.spawn(work)).collect();
        let mut results = Vec::with_capacity(count);
        for worker in workers {
            results.extend(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?);
        }
        results.sort_by_key(|&(index, _)| index);
        Ok(results.into_iter().map(|(_, result)| result).collect())
    })
}
