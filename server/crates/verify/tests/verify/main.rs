mod alterations;
mod examples;
mod honest;
mod played;
mod witness;
