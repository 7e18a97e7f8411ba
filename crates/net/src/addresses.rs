//! The addresses to tell a guest.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

/// The port that is used unless another is asked for.
pub const PORT: u16 = 2222;

/// The addresses at which a socket that is `bound` so can be reached, the likeliest first. There is
/// always one.
pub fn reachable(bound: SocketAddr) -> Vec<IpAddr> {
    if !bound.ip().is_unspecified() {
        return vec![bound.ip()];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let working =
        interfaces.iter().filter(|interface| interface.is_oper_up() || interface.is_p2p());
    ranked(bound.ip(), working.map(|interface| (interface.name.as_str(), interface.ip())))
}

fn ranked<'a>(any: IpAddr, interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Vec<IpAddr> {
    /// Bridges to containers and virtual machines, which no other machine is on.
    const INNER: [&str; 6] = ["docker", "br-", "veth", "virbr", "vmnet", "vEthernet"];
    let is_usable = |&(_, ip): &(&str, IpAddr)| match ip {
        IpAddr::V4(ip) => any.is_ipv4() && !ip.is_loopback() && !ip.is_link_local(),
        IpAddr::V6(ip) => any.is_ipv6() && !ip.is_loopback() && !ip.is_unicast_link_local(),
    };
    let mut usable: Vec<_> = interfaces.filter(is_usable).collect();
    usable.sort_by_key(|(name, ip)| {
        let is_local_network = matches!(ip, IpAddr::V4(ip) if ip.is_private());
        (INNER.iter().any(|inner| name.starts_with(inner)), !is_local_network)
    });
    match (usable.is_empty(), any) {
        (true, IpAddr::V4(_)) => vec![Ipv4Addr::LOCALHOST.into()],
        (true, IpAddr::V6(_)) => vec![Ipv6Addr::LOCALHOST.into()],
        (false, _) => usable.into_iter().map(|(_, ip)| ip).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn told(any: &str, interfaces: &[(&str, &str)]) -> Vec<String> {
        let interfaces = interfaces.iter().map(|&(name, ip)| (name, ip.parse().unwrap()));
        ranked(any.parse().unwrap(), interfaces).iter().map(IpAddr::to_string).collect()
    }

    #[test]
    fn the_local_network_comes_first_and_loopback_only_when_alone() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("tailscale0", "100.64.0.7"),
            ("wlan0", "fe80::1"),
            ("wlan0", "2001:db8::7"),
            ("wlan0", "192.168.1.7"),
        ];
        assert_eq!(told("0.0.0.0", &interfaces), ["192.168.1.7", "100.64.0.7", "172.17.0.1"]);
        assert_eq!(told("::", &interfaces), ["2001:db8::7"]);
        assert_eq!(told("0.0.0.0", &interfaces[..1]), ["127.0.0.1"]);
    }
}
