//! Every test that drives the real binary or reads the source tree, in one program: each further one costs a link.

mod accounts;
mod admin;
mod arcade;
mod authoring;
mod bowling;
mod campaign;
mod cards;
mod durability;
mod faults;
mod first_room;
mod hosting;
mod install;
mod layers;
mod line_mode;
mod locales;
mod pins;
mod query_plans;
mod race;
mod releases;
mod shop;
mod sshd;
mod storage;
mod support;
mod terminal;
mod window;
