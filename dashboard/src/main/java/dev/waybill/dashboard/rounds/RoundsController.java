package dev.waybill.dashboard.rounds;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import dev.waybill.contracts.Money;
import dev.waybill.contracts.Page;
import dev.waybill.contracts.round.Driver;
import dev.waybill.contracts.round.Drop;
import dev.waybill.contracts.round.ReportView;
import dev.waybill.contracts.round.RoundRequest;
import dev.waybill.contracts.round.RoundSummary;
import dev.waybill.contracts.round.RoundView;
import dev.waybill.contracts.round.StopState;
import dev.waybill.dashboard.page.Notices;
import dev.waybill.dashboard.page.Show;
import dev.waybill.dashboard.services.Person;
import dev.waybill.dashboard.services.Refused;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import dev.waybill.dashboard.services.Versioned;
import jakarta.servlet.http.HttpServletResponse;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpMethod;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** The dispatcher's pages. */
@Controller
@RequestMapping("/rounds")
class RoundsController {
    private static final int WAITING_SHOWN = 200;

    record Plan(@Nullable String driver, @Nullable List<UUID> shipmentIds) {
        RoundRequest request() {
            return new RoundRequest(requireNonNullElse(driver, ""), requireNonNullElse(shipmentIds, List.of()));
        }
    }

    private final Service delivery;
    private final Notices notices;

    RoundsController(Services services, Notices notices) {
        this.delivery = services.delivery();
        this.notices = notices;
    }

    @GetMapping
    String list(@RequestParam(required = false) @Nullable String cursor, Model model) {
        model.addAttribute("rounds", delivery.page(Route.to("/rounds").page(cursor), RoundSummary.class))
                .addAttribute("waiting", waiting(null));
        return "rounds/list";
    }

    @GetMapping("/new")
    String blank(Model model) {
        return planner(null, model);
    }

    @GetMapping("/waiting")
    String search(@RequestParam(required = false) @Nullable String q, Model model) {
        model.addAttribute("waiting", waiting(q));
        return "rounds/parts :: waiting";
    }

    @PostMapping
    ResponseEntity<Void> plan(Plan plan) {
        if (plan.shipmentIds() == null) {
            throw Refused.because("Add at least one parcel to the round.");
        }
        return saved(delivery.post(Route.to("/rounds"), plan.request(), RoundView.class));
    }

    @GetMapping("/{id}")
    String show(@PathVariable UUID id, Model model) {
        RoundView round = read(id, model);
        List<ReportView> reports = delivery.all(Route.to("/reports").with("roundId", id), ReportView.class);
        model.addAttribute("reports", reports.stream().collect(groupingBy(ReportView::shipmentId)))
                .addAttribute("toCollect", toCollect(round));
        return "rounds/round";
    }

    @GetMapping("/{id}/sheet")
    String sheet(@PathVariable UUID id, Model model) {
        model.addAttribute("toCollect", toCollect(read(id, model)));
        return "rounds/sheet";
    }

    @GetMapping("/{id}/edit")
    String edit(@PathVariable UUID id, Model model) {
        return planner(read(id, model).driver(), model);
    }

    @PostMapping("/{id}")
    ResponseEntity<Void> change(@PathVariable UUID id, Plan plan) {
        return saved(delivery.put(Route.to("/rounds/{id}", id).ifUnchanged(), plan.request(), RoundView.class));
    }

    @GetMapping("/reports/{id}/{picture}")
    void picture(@PathVariable UUID id, @PathVariable String picture, HttpServletResponse browser) {
        delivery.download(HttpMethod.GET, Route.to("/reports/{id}/{picture}", id, picture), null, browser);
    }

    private RoundView read(UUID id, Model model) {
        Versioned<RoundView> round = delivery.versioned(Route.to("/rounds/{id}", id), RoundView.class);
        model.addAttribute("round", round.value())
                .addAttribute("open", round.value().stopsThatAre(StopState.OPEN))
                .addAttribute("version", round.version());
        return round.value();
    }

    /** Whoever plans may drive too, so they are offered last. */
    private String planner(@Nullable String driver, Model model) {
        Stream<String> drivers =
                delivery.all(Route.to("/rounds/drivers"), Driver.class).stream().map(Driver::name);
        Stream<String> others =
                Stream.of(driver, Person.current().orElseThrow().name()).filter(Objects::nonNull);
        model.addAttribute("drivers", Stream.concat(drivers, others).distinct().toList())
                .addAttribute("waiting", waiting(null));
        return "rounds/plan";
    }

    private Page<Drop> waiting(@Nullable String words) {
        return delivery.page(Route.to("/rounds/waiting").with("q", words).page(null, WAITING_SHOWN), Drop.class);
    }

    private ResponseEntity<Void> saved(RoundView round) {
        int open = round.stopsThatAre(StopState.OPEN).size();
        return notices.go(
                "/rounds/" + round.id(),
                open == 0
                        ? "The round has no stops left to make."
                        : "The round is saved: " + round.driver() + " has " + Show.count(open, "stop") + " to make.");
    }

    private static List<Money> toCollect(RoundView round) {
        Map<String, BigDecimal> sums = new TreeMap<>();
        round.stopsThatAre(StopState.OPEN).stream()
                .flatMap(stop -> Optional.ofNullable(stop.drop()).map(Drop::collect).stream())
                .forEach(due -> sums.merge(due.currency(), due.decimal(), BigDecimal::add));
        return sums.entrySet().stream()
                .map(sum -> new Money(sum.getValue().toPlainString(), sum.getKey()))
                .toList();
    }
}
