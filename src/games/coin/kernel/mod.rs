//! All that makes Coin War fast. It gives the results of the plain rules beside this folder.

mod classes;
pub mod enumerate;
mod long;
mod long_pool;
mod openings;
mod pool;
pub mod sample;
pub mod tosses;
pub mod trick;
mod window;
