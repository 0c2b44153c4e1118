//! Code that the tools share.
