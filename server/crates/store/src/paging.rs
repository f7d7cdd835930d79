//! Paged lists: `?take&skip` in, `{page, totalPage, value}` out.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

const MAX_TAKE: u32 = 200;

#[derive(Clone, Copy, Deserialize, IntoParams)]
#[serde(default)]
#[into_params(parameter_in = Query)]
pub struct Paging {
    /// How many to give: 20 by default, and 200 when more are asked for.
    pub take: u32,
    /// How many to pass over first.
    pub skip: u32,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Page<T> {
    /// Counts from 1.
    page: u32,
    total_page: usize,
    /// The length of the whole list.
    pub total: usize,
    pub value: Vec<T>,
}

impl<T> Page<T> {
    /// The same page, holding other items.
    pub fn with<U>(&self, value: Vec<U>) -> Page<U> {
        Page { page: self.page, total_page: self.total_page, total: self.total, value }
    }

    pub fn map<U>(mut self, convert: impl FnMut(T) -> U) -> Page<U> {
        let items = std::mem::take(&mut self.value);
        self.with(items.into_iter().map(convert).collect())
    }

    pub fn try_map<U, E>(mut self, convert: impl FnMut(T) -> Result<U, E>) -> Result<Page<U>, E> {
        let items = std::mem::take(&mut self.value);
        Ok(self.with(items.into_iter().map(convert).collect::<Result<_, _>>()?))
    }
}

impl Default for Paging {
    fn default() -> Self {
        Self { take: 20, skip: 0 }
    }
}

impl Paging {
    /// For a caller that wants the total alone.
    pub const FIRST: Self = Self { take: 1, skip: 0 };

    /// The same, asking for no more than a page may hold.
    pub fn capped(self) -> Self {
        Self { take: self.take.min(MAX_TAKE), ..self }
    }

    /// For a route that takes the page's number.
    pub fn numbered(page: NonZeroU32, size: NonZeroU32) -> Self {
        let take = size.get().min(MAX_TAKE);
        Self { take, skip: (page.get() - 1).saturating_mul(take) }
    }

    /// The page made of `value`, out of `total` items.
    pub fn page<T>(self, value: Vec<T>, total: usize) -> Page<T> {
        let page = (self.skip / self.take).saturating_add(1);
        Page { page, total_page: total.div_ceil(self.take as usize), total, value }
    }

    pub fn select<I: Iterator>(self, items: I) -> impl Iterator<Item = I::Item> {
        items.skip(self.skip as usize).take(self.take as usize)
    }
}
