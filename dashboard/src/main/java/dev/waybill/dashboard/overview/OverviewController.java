package dev.waybill.dashboard.overview;

import dev.waybill.contracts.OrderSnapshot;
import dev.waybill.dashboard.attention.Cause;
import dev.waybill.dashboard.attention.Troubles;
import dev.waybill.dashboard.services.Outages;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
class OverviewController {

    private static final int LATEST_ORDERS = 6;

    private final Services services;
    private final Troubles troubles;
    private final Outages outages;

    /** Whether a first label has been seen, after which nobody is asked again. */
    private volatile boolean running;

    OverviewController(Services services, Troubles troubles, Outages outages) {
        this.services = services;
        this.troubles = troubles;
        this.outages = outages;
    }

    @GetMapping("/")
    String overview(@RequestParam(defaultValue = "hour") String range, @RequestAttribute boolean admin, Model model) {
        Optional<OrderSide> orders = outages.ask(services.orders(), OrderSide::from);
        Optional<DeliverySide> delivery = outages.ask(services.delivery(), DeliverySide::from);
        List<Cause> causes = troubles.causes();
        List<Stage> stages = new Flow(orders, delivery, causes, Instant.now()).stages();
        var latest = outages.ask(
                services.orders(),
                service -> service.page(Route.to("/orders").page(null, LATEST_ORDERS), OrderSnapshot.class)
                        .items());
        model.addAttribute("stages", stages)
                .addAttribute("headline", Headline.of(stages))
                .addAttribute("causes", causes)
                .addAttribute("stuck", causes.stream().mapToLong(Cause::count).sum())
                .addAttribute("latest", latest.orElse(List.of()));
        boolean unused = latest.filter(List::isEmpty).isPresent();
        model.addAttribute("steps", admin ? firstSteps().orElse(null) : null)
                .addAttribute("unused", unused)
                .addAttribute("charts", unused ? List.of() : charts(range, orders, delivery));
        return "overview";
    }

    private Optional<FirstSteps> firstSteps() {
        running = running
                || outages.ask(services.delivery(), FirstSteps::areBehind).orElse(false);
        return running
                ? Optional.empty()
                : outages.ask(services.delivery(), FirstSteps.AtDelivery::from)
                        .flatMap(known -> outages.ask(services.orders(), known::and));
    }

    /**
     * The orders are the order service's count. The time to label is delivery's, which knows since when each label was
     * wanted. Either stands in for the other while that is down.
     */
    private List<Chart> charts(String range, Optional<OrderSide> orders, Optional<DeliverySide> delivery) {
        var ofOrders = over(range, services.orders(), orders.map(OrderSide::hour));
        var ofDelivery = over(range, services.delivery(), delivery.map(DeliverySide::hour));
        return Stream.of(
                        ofOrders.map(Chart::throughput).or(() -> ofDelivery.map(Chart::throughputAtDelivery)),
                        ofDelivery.or(() -> ofOrders).map(Chart::timeToLabel))
                .flatMap(Optional::stream)
                .toList();
    }

    private Optional<Throughput> over(String range, Service service, Optional<Throughput> hour) {
        var series = range.equals("hour") ? hour : outages.ask(service, asked -> Throughput.from(asked, range));
        return series.map(Throughput::sinceFirstCount);
    }
}
