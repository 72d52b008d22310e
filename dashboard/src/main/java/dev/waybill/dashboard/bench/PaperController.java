package dev.waybill.dashboard.bench;

import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import jakarta.servlet.http.HttpServletResponse;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpMethod;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;

/** What the bench prints. */
@Controller
@RequestMapping("/bench")
class PaperController {

    private final Service delivery;

    PaperController(Services services) {
        delivery = services.delivery();
    }

    /** @param save a label's format: {@code pdf} or {@code zpl} */
    record Wish(
            @Nullable String save,
            @Nullable Integer from,
            @Nullable String trackingCode) {}

    @GetMapping("/batches/{number}/{what:papers|labels}")
    void ofABatch(@PathVariable long number, @PathVariable String what, Wish wish, HttpServletResponse browser) {
        send(Route.to("/bench/batches/{number}/{what}", number, what).with("from", wish.from()), browser);
    }

    @GetMapping("/parcels/{id}/{what:label|papers}")
    void ofAParcel(@PathVariable UUID id, @PathVariable String what, Wish wish, HttpServletResponse browser) {
        send(
                Route.to("/bench/parcels/{id}/{what}", id, what)
                        .with("trackingCode", wish.trackingCode())
                        .with("format", wish.save()),
                browser);
    }

    @GetMapping("/parcels/{id}/slip")
    void slip(@PathVariable UUID id, HttpServletResponse browser) {
        send(Route.to("/shipments/{id}/packing-slip", id), browser);
    }

    private void send(Route route, HttpServletResponse browser) {
        delivery.download(HttpMethod.GET, route, null, browser);
    }
}
