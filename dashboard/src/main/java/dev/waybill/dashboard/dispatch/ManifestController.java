package dev.waybill.dashboard.dispatch;

import dev.waybill.contracts.shipping.ManifestView;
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
@RequestMapping("/manifests")
class ManifestController {

    private final Service delivery;
    private final Notices notices;

    ManifestController(Services services, Notices notices) {
        this.delivery = services.delivery();
        this.notices = notices;
    }

    @GetMapping
    String list(@RequestParam(required = false) @Nullable String cursor, Model model) {
        model.addAttribute("manifests", delivery.page(Route.to("/manifests").page(cursor), ManifestView.class));
        return "dispatch/manifests";
    }

    @PostMapping
    ResponseEntity<Void> make() {
        List<ManifestView> begun =
                delivery.postForPage(Route.to("/manifests"), ManifestView.class).items();
        if (begun.isEmpty()) {
            return notices.stayAndWarn(
                    "No manifest was made: no parcel is packed or printed that is not on one already.");
        }
        return notices.stayAndFollow(() -> outcomeOf(begun.stream()
                .map(manifest -> delivery.get(Route.to("/manifests/{id}", manifest.id()), ManifestView.class))
                .toList()));
    }

    private static Outcome outcomeOf(List<ManifestView> manifests) {
        if (manifests.stream().anyMatch(manifest -> manifest.status() == ManifestView.Status.MAKING)) {
            return Outcome.underWay("Waiting for the carrier to make the manifest.");
        }
        List<ManifestView> ready = manifests.stream()
                .filter(manifest -> manifest.status() == ManifestView.Status.READY)
                .toList();
        String made = Show.count(ready.stream().mapToLong(ManifestView::parcels).sum(), "parcel") + " went on "
                + Show.count(ready.size(), "manifest") + ".";
        int failed = manifests.size() - ready.size();
        return failed == 0
                ? Outcome.done(made)
                : Outcome.failed(made + " " + Show.count(failed, "manifest") + " failed, and the list says why.");
    }

    @GetMapping("/{id}/file")
    void file(@PathVariable UUID id, HttpServletResponse browser) {
        delivery.download(HttpMethod.GET, Route.to("/manifests/{id}/file", id), null, browser);
    }
}
