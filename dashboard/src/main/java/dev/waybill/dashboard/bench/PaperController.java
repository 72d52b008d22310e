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

/** What the bench prints. A PDF is shown in a frame, from which the page prints it, unless it is asked for as a file. */
@Controller
@RequestMapping("/bench")
class PaperController {

    private final Service delivery;

    PaperController(Services services) {
        delivery = services.delivery();
    }

    /** @param save {@code pdf} or {@code zpl}, for a download */
    record Wish(
            @Nullable String save,
            @Nullable Integer from,
            @Nullable String trackingCode) {}

    @GetMapping("/batches/{number}/{what:papers|labels}")
    void ofABatch(@PathVariable long number, @PathVariable String what, Wish wish, HttpServletResponse browser) {
        send(Route.to("/bench/batches/{number}/{what}", number, what).with("from", wish.from()), wish, browser);
    }

    @GetMapping("/parcels/{id}/{what:label|papers}")
    void ofAParcel(@PathVariable UUID id, @PathVariable String what, Wish wish, HttpServletResponse browser) {
        send(
                Route.to("/bench/parcels/{id}/{what}", id, what)
                        .with("trackingCode", wish.trackingCode())
                        .with("format", wish.save()),
                wish,
                browser);
    }

    @GetMapping("/parcels/{id}/slip")
    void slip(@PathVariable UUID id, Wish wish, HttpServletResponse browser) {
        send(Route.to("/shipments/{id}/packing-slip", id), wish, browser);
    }

    private void send(Route route, Wish wish, HttpServletResponse browser) {
        if (wish.save() != null) {
            delivery.download(HttpMethod.GET, route, null, browser);
            return;
        }
        // The page may frame the file, or the reason why there is none.
        browser.setHeader("Content-Security-Policy", "default-src 'self'; base-uri 'none'; frame-ancestors 'self'");
        delivery.showPdf(route, browser);
    }
}
