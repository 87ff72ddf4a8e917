use std::io;
use std::pin::pin;

use async_trait::async_trait;
use futures_util::future::try_join_all;
use js_sys::{Array, Date};
use luzhanqi_app::host::{CancellationToken, OnFinding, Store};
use luzhanqi_app::{Host, Question};
use luzhanqi_online::client::{MAX_ANSWER_BYTES, Request, Response, TIMEOUT};
use luzhanqi_online::{OnlineError, ServerAddress};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::browser::{Answer, Browser, Search, failure};
use crate::store::WebStore;

pub struct WebHost {
    pub browser: Browser,
    pub server: Option<ServerAddress>,
}

#[async_trait(?Send)]
impl Host for WebHost {
    async fn open_store(&self) -> io::Result<Box<dyn Store>> {
        Ok(Box::new(WebStore(self.browser.open_records().await.map_err(failure)?.unchecked_into())))
    }

    async fn think(&self, question: Question, stop: CancellationToken, on_finding: OnFinding) -> io::Result<()> {
        let on_finding = Closure::new(move |finding: String| {
            on_finding(serde_json::from_str(&finding).expect("the searchers run this same module"));
        });
        let start = |part: &Question| self.browser.think(&serde_json::json!(part).to_string(), &on_finding);
        let searches: Vec<Search> = question.divide(self.browser.searchers()).iter().map(start).collect();
        let all = pin!(try_join_all(searches.iter().map(|search| JsFuture::from(search.finished()))));
        let ended = stop.run_until_cancelled(all).await;
        searches.iter().for_each(Search::end);
        ended.transpose().map(drop).map_err(failure)
    }

    async fn fetch(&self, Request { method, url, headers, body }: Request) -> Result<Response, OnlineError> {
        let headers = headers.into_iter().map(|(name, value)| Array::of2(&name.into(), &value.into())).collect();
        let answer = self.browser.fetch(method, &url, headers, body, TIMEOUT.as_millis() as u32, MAX_ANSWER_BYTES);
        let answer: Answer = answer.await.map_err(|_| OnlineError::Unreachable)?.unchecked_into();
        Ok(Response { status: answer.status(), body: answer.body() })
    }

    fn default_server(&self) -> Option<ServerAddress> {
        self.server.clone()
    }

    fn now(&self) -> u64 {
        (Date::now() / 1000.0) as u64
    }

    /// A browser does not tell whether a download was cancelled.
    async fn offer_file(&self, name: &str, bytes: &[u8]) -> io::Result<bool> {
        self.browser.offer_file(name, bytes.into()).await.map(|()| true).map_err(failure)
    }
}
