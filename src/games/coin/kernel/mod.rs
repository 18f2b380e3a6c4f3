//! All that makes Coin War fast. It gives the results of the plain rules beside this folder.

mod batch;
mod classes;
mod course;
pub mod enumerate;
mod follower;
mod long;
mod long_pool;
mod openings;
mod packing;
mod pool;
pub mod sample;
mod single;
mod spread;
pub mod tosses;
pub mod trick;
mod undecided;
mod window;
