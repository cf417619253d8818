//! How many accounts one address may make: enough for a whole school, and too few to fill a disk.

use std::net::{IpAddr, Ipv6Addr};
use std::time::{Duration, Instant};

use axum::http::HeaderMap;

use super::recent::Recent;

const MOST: u32 = 3_000;
const PERIOD: Duration = Duration::from_secs(3_600);
const MOST_ADDRESSES: usize = 10_000;

/// For each address, when its period ends and how many it has made in it.
pub(super) struct SignUps(Recent<IpAddr, (Instant, u32)>);

impl SignUps {
    pub(super) fn new() -> Self {
        Self(Recent::new(MOST_ADDRESSES, PERIOD))
    }

    pub(super) fn has_room(&self, source: IpAddr, now: Instant) -> bool {
        self.0.get(&source).is_none_or(|(end, count)| now >= end || count < MOST)
    }

    /// Counts one in advance, so that sign-ups at the same moment cannot pass the limit together.
    pub(super) fn reserve(&self, source: IpAddr, now: Instant) -> bool {
        let mut has_room = false;
        self.0.update(source, |so_far| {
            let (end, count) = so_far.filter(|(end, _)| now < *end).unwrap_or((now + PERIOD, 0));
            has_room = count < MOST;
            (end, count + u32::from(has_room))
        });
        has_room
    }

    /// For one that was reserved and made no account.
    pub(super) fn release(&self, source: IpAddr, now: Instant) {
        self.0.update(source, |so_far| so_far.map_or((now, 0), |(end, count)| (end, count.saturating_sub(1))));
    }
}

/// Whose sign-up it is. Only a proxy on this machine is believed, and only in the address that it added last.
pub(super) fn source(peer: IpAddr, headers: &HeaderMap, is_behind_proxy: bool) -> IpAddr {
    let forwarded = || {
        let last_line = headers.get_all("x-forwarded-for").iter().next_back()?;
        last_line.to_str().ok()?.rsplit(',').next()?.trim().parse::<IpAddr>().ok()
    };
    let is_believed = is_behind_proxy && peer.to_canonical().is_loopback();
    match forwarded().filter(|_| is_believed).unwrap_or(peer).to_canonical() {
        // Any IPv6 device can choose the second half of its address.
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ip(text: &str) -> IpAddr {
        text.parse().unwrap()
    }

    #[test]
    fn the_count_is_per_address_and_starts_afresh_each_hour() {
        let (sign_ups, school, start) = (SignUps::new(), ip("192.0.2.1"), Instant::now());
        assert!((0..MOST).all(|second| sign_ups.reserve(school, start + Duration::from_secs(second.into()))));
        let (late, next_hour) = (start + PERIOD - Duration::from_secs(1), start + PERIOD);
        assert!(!sign_ups.has_room(school, late) && !sign_ups.reserve(school, late));
        assert!(sign_ups.reserve(ip("192.0.2.2"), late));
        sign_ups.release(school, late);
        assert!(sign_ups.reserve(school, late) && !sign_ups.reserve(school, late));
        assert!(sign_ups.has_room(school, next_hour) && sign_ups.reserve(school, next_hour));
    }

    #[test]
    fn a_client_cannot_choose_whose_sign_up_it_is() {
        let mut headers = HeaderMap::new();
        headers.insert("x-forwarded-for", "192.0.2.9, 192.0.2.1".parse().unwrap());
        assert_eq!(source(ip("127.0.0.1"), &headers, true), ip("192.0.2.1"));
        assert_eq!(source(ip("127.0.0.1"), &headers, false), ip("127.0.0.1"));
        assert_eq!(source(ip("::ffff:192.0.2.5"), &headers, true), ip("192.0.2.5"));
        assert_eq!(source(ip("2001:db8::1:2"), &headers, true), ip("2001:db8::"));
    }
}
