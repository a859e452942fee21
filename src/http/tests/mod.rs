mod errors;
mod paging;
mod sending;
mod waiting;

use super::{Client, Options};

fn client() -> Client {
    Client::new(Options {
        direct: true,
        max_retries: 1,
        ..Options::default()
    })
}
