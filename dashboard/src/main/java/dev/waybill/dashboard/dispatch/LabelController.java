package dev.waybill.dashboard.dispatch;

import static java.util.stream.Collectors.joining;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.ShipmentStatus;
import dev.waybill.contracts.bench.PrintRequest;
import dev.waybill.contracts.bench.PrintRun;
import dev.waybill.contracts.shipment.ShipmentView;
import dev.waybill.dashboard.packing.Labelling;
import dev.waybill.dashboard.page.Notices;
import dev.waybill.dashboard.page.Outcome;
import dev.waybill.dashboard.page.Show;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import java.util.UUID;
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

@Controller
@RequestMapping("/labels")
class LabelController {

    /** {@code print.js} fetches this file once the page has shown the notice. */
    private static final String FILE = "Waybill-File";

    private static final int MOST_NAMED = 10;

    private final Service delivery;
    private final Notices notices;

    LabelController(Services services, Notices notices) {
        this.delivery = services.delivery();
        this.notices = notices;
    }

    @GetMapping
    String list(
            @RequestParam(defaultValue = "false") boolean printed,
            @RequestParam(required = false) @Nullable String cursor,
            Model model) {
        Route route =
                Route.to("/shipments").with("status", ShipmentStatus.LABELLED).with("printed", printed);
        Page<ShipmentView> page = delivery.page(route.page(cursor, PrintRequest.MOST), ShipmentView.class);
        model.addAttribute("shipments", page.map(Labelling::new)).addAttribute("printed", printed);
        return "dispatch/labels";
    }

    /**
     * @param ids each a {@linkplain Labelling#choice choice}
     * @param again whether they were shown as printed
     * @param zpl for one label only
     */
    @PostMapping
    ResponseEntity<Void> print(
            @RequestParam List<String> ids,
            @RequestParam(defaultValue = "false") boolean again,
            @RequestParam(defaultValue = "false") boolean zpl,
            HttpServletResponse browser) {
        var wanted = new PrintRequest(ids.stream().map(Labelling::chosen).toList(), again);
        PrintRun run = delivery.post(Route.to("/print-runs"), wanted, PrintRun.class);
        PrintRun.Printed first = run.labels().get(0);
        browser.setHeader(
                FILE,
                zpl
                        ? Labelling.label(first.shipmentId(), first.trackingCode(), "zpl")
                        : "/labels/runs/" + run.id() + "/file");
        return notices.stay(outcomeOf(run));
    }

    @GetMapping("/runs")
    String runs(@RequestParam(required = false) @Nullable String cursor, Model model) {
        model.addAttribute("runs", delivery.page(Route.to("/print-runs").page(cursor), PrintRun.class));
        return "dispatch/runs";
    }

    @GetMapping("/runs/{id}")
    String run(@PathVariable UUID id, Model model) {
        model.addAttribute("run", delivery.get(Route.to("/print-runs/{id}", id), PrintRun.class));
        return "dispatch/run";
    }

    @GetMapping("/runs/{id}/file")
    void file(@PathVariable UUID id, @RequestParam(defaultValue = "1") int from, HttpServletResponse browser) {
        delivery.download(HttpMethod.GET, Route.to("/print-runs/{id}/file", id).with("from", from), null, browser);
    }

    private static Outcome outcomeOf(PrintRun run) {
        String printed = "The file has " + Show.count(run.labels().size(), "label") + ", now marked as printed.";
        List<PrintRun.LeftOut> leftOut = run.leftOut();
        if (leftOut.isEmpty()) {
            return Outcome.done(printed);
        }
        String named = leftOut.stream()
                .limit(MOST_NAMED)
                .map(each -> each.title() + " " + each.why())
                .collect(joining("; "));
        String more = leftOut.size() > MOST_NAMED
                ? "; and " + (leftOut.size() - MOST_NAMED) + " more, named under Earlier prints"
                : "";
        return Outcome.warning(printed + " Left out: " + named + more + ".");
    }
}
