package dev.waybill.dashboard.dispatch;

import dev.waybill.contracts.shipping.ManifestView;
import dev.waybill.dashboard.page.Notices;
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

    record Begun(List<ManifestView> items) {}

    @GetMapping
    String list(@RequestParam(required = false) @Nullable String cursor, Model model) {
        model.addAttribute("manifests", delivery.page(Route.to("/manifests").page(cursor), ManifestView.class));
        return "dispatch/manifests";
    }

    @PostMapping
    ResponseEntity<Void> make() {
        List<ManifestView> begun =
                delivery.post(Route.to("/manifests"), null, Begun.class).items();
        if (begun.isEmpty()) {
            return notices.stayAndWarn("No manifest was made: no label is waiting that is not on one already.");
        }
        long parcels = begun.stream().mapToLong(ManifestView::parcels).sum();
        return notices.stay(Show.count(parcels, "parcel") + " went on " + Show.count(begun.size(), "manifest") + ".");
    }

    @GetMapping("/{id}/file")
    void file(@PathVariable UUID id, HttpServletResponse browser) {
        delivery.download(HttpMethod.GET, Route.to("/manifests/{id}/file", id), null, browser);
    }
}
