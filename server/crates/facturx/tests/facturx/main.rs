mod checker;
mod content;
mod rounding;
mod rules;
mod samples;
