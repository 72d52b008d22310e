package dev.waybill.dashboard.imports;

import dev.waybill.dashboard.page.Notices;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import java.nio.charset.Charset;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.multipart.MultipartFile;

@Controller
@RequestMapping("/imports")
class ImportController {

    private static final int PROBLEMS_IN_A_CHECK = 10;

    private final Service orders;
    private final Notices notices;

    ImportController(Services services, Notices notices) {
        this.orders = services.orders();
        this.notices = notices;
    }

    record Upload(
            MultipartFile file,
            Charset encoding,
            boolean createProducts,
            @Nullable String currency) {}

    @GetMapping
    String list(@RequestParam(required = false) @Nullable String cursor, Model model) {
        model.addAttribute("runs", orders.page(Route.to("/imports").page(cursor), Import.class));
        return "imports/list";
    }

    @PostMapping
    ResponseEntity<Void> start(Upload upload) {
        return notices.go("/imports/" + send(upload, false).id(), "The file is uploaded. You may leave this page.");
    }

    /** Answers below the form, which so keeps its file for the real import. */
    @PostMapping("/check")
    String check(Upload upload, Model model) {
        return followCheck(send(upload, true).id(), model);
    }

    @GetMapping("/check/{id}")
    String followCheck(@PathVariable UUID id, Model model) {
        describe(id, problemsOf(id).page(null, PROBLEMS_IN_A_CHECK), model);
        return "imports/check";
    }

    @GetMapping("/{id}")
    String show(
            @PathVariable UUID id,
            @RequestParam(required = false) @Nullable String outcome,
            @RequestParam(required = false) @Nullable String cursor,
            Model model) {
        describe(id, problemsOf(id).with("outcome", outcome).page(cursor), model);
        return "imports/import";
    }

    @PostMapping("/{id}/cancel")
    ResponseEntity<Void> cancel(@PathVariable UUID id) {
        orders.post(Route.to("/imports/{id}/cancel", id));
        return notices.stay("The import is stopped. What it has already created stays.");
    }

    /** The bytes go on untouched, with the name of their encoding. */
    private Import send(Upload upload, boolean dryRun) {
        Route route = Route.to("/imports")
                .with("dryRun", dryRun)
                .with("createProducts", upload.createProducts())
                .with("currency", upload.currency())
                .with("fileName", upload.file().getOriginalFilename());
        return orders.upload(
                route, upload.file().getResource(), new MediaType("text", "csv", upload.encoding()), Import.class);
    }

    private void describe(UUID id, Route problems, Model model) {
        model.addAttribute("run", orders.get(Route.to("/imports/{id}", id), Import.class))
                .addAttribute("problems", orders.page(problems, Import.RowProblem.class));
    }

    private static Route problemsOf(UUID id) {
        return Route.to("/imports/{id}/problems", id);
    }
}
