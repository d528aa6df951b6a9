//! `/healthz` and `/metrics`.

use crate::fake_discord::{Fault, TOKEN};
use crate::table::{ANN, Table};

#[test]
fn healthz_names_what_is_down() {
    let table = Table::new();
    table.expect_health(200);
    assert!(table.get("/healthz").ends_with("gateway: up\nstore: up\n"));
    table.discord.gateway().stalls = usize::MAX;
    table.discord.gateway().close(4000);
    table.expect_health(503);
    assert!(table.get("/healthz").ends_with("gateway: down\nstore: up\n"));
    assert!(table.get("/").starts_with("HTTP/1.0 404"));
}

#[test]
fn metrics_count_requests_and_calls_and_name_nobody() {
    let table = Table::with(|_, bot| _ = bot.env("FREECELL_RATE_LIMIT", "2"));
    table.discord.inflict("callback", Fault::Limited(0.01));
    let board = table.slash(ANN, "new", &[("deal", "1")]);
    let board = table.press(ANN, &board, "1 ");
    assert!(table.press(ANN, &board, "2 ").is_private(), "one too many");
    table.settle(3);
    let metrics = table.get("/metrics");
    for line in [
        r#"freecell_requests_total{kind="command",outcome="served"} 1"#,
        r#"freecell_requests_total{kind="button",outcome="served"} 1"#,
        r#"freecell_requests_total{kind="button",outcome="limited"} 1"#,
        r#"freecell_discord_calls_total{outcome="rate_limited"} 1"#,
        "freecell_shards_connected 1",
        "freecell_pool_backlog 0",
    ] {
        assert!(metrics.lines().any(|found| found == line), "{line} is not in {metrics}");
    }
    assert!(!metrics.contains(TOKEN) && !metrics.contains(&format!("\"{ANN}\"")));
}
