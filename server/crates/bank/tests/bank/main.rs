mod camt;
mod epc;
mod fingerprints;
mod mangled;
mod matching;
mod support;
mod tables;
