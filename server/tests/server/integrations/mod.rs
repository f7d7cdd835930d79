//! What other systems use: keys, lists of what has changed, webhooks, the reference and the metrics.

mod keys;
mod monitoring;
mod webhooks;
