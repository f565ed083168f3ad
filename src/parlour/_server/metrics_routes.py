"""Prometheus metrics. They are read off plain counters, so that a move pays nothing for them."""

from collections.abc import Iterator

from fastapi import Request, Response
from prometheus_client import CollectorRegistry, Metric, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, SummaryMetricFamily
from prometheus_client.registry import Collector

from parlour._server.calls import bearer
from parlour._server.site import Site
from parlour._tables.refusals import refused


class _Figures(Collector):
    def __init__(self, site: Site) -> None:
        self._site = site

    def collect(self) -> Iterator[Metric]:
        site, counts = self._site, self._site.tables.counts
        for name, meaning, value in (
            ("tables_in_memory", "Tables in this process.", len(site.tables.in_memory)),
            ("tables_stored", "Tables in the store.", counts.stored_tables),
            ("stored_bytes", "The size of the store.", counts.stored_bytes),
            ("sockets", "Open sockets.", len(site.sockets)),
            ("long_polls", "Requests that wait.", site.gate.connections - len(site.sockets)),
        ):
            yield GaugeMetricFamily(f"parlour_{name}", meaning, value)
        yield CounterMetricFamily("parlour_moves", "Moves stored.", counts.moves)
        yield CounterMetricFamily(
            "parlour_failed_commits", "Entries that the store refused.", counts.failed_commits
        )
        yield SummaryMetricFamily(
            "parlour_commit_seconds", "Waiting for the disk.", counts.commits, counts.commit_seconds
        )
        requests = CounterMetricFamily("parlour_requests", "HTTP answers.", labels=["status"])
        for status, count in sorted(site.answered.items()):
            requests.add_metric([str(status)], count)
        yield requests


async def install(site: Site) -> None:
    registry = CollectorRegistry()
    registry.register(_Figures(site))
    ProcessCollector(registry=registry)

    async def metrics(request: Request) -> Response:
        # Never by the caller's address: behind a silent proxy, everyone's is this machine's.
        if not site.is_secret(request, bearer(request), site.options.metrics_token):
            raise refused(403, "operator_only")
        return Response(generate_latest(registry), media_type="text/plain; version=0.0.4")

    site.app.add_route("/metrics", metrics, ["GET"])
