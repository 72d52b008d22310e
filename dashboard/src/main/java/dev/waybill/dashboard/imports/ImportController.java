package dev.waybill.dashboard.imports;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.imports.ColumnMatch;
import dev.waybill.contracts.imports.FirstRows;
import dev.waybill.contracts.imports.ImportProblem;
import dev.waybill.contracts.imports.ImportSample;
import dev.waybill.contracts.imports.ImportSummary;
import dev.waybill.dashboard.page.Notices;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import jakarta.servlet.http.HttpServletResponse;
import java.nio.charset.Charset;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpMethod;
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
            boolean cashOnDelivery,
            @Nullable String currency,
            @Nullable String sheet) {}

    @GetMapping
    String list(@RequestParam(required = false) @Nullable String cursor, Model model) {
        model.addAttribute("runs", orders.page(Route.to("/imports").page(cursor), ImportSummary.class));
        model.addAttribute("matches", orders.all(Route.to("/column-matches"), ColumnMatch.class));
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
        ImportSummary run = orders.post(Route.to("/imports/{id}/cancel", id), null, ImportSummary.class);
        return run.status() == ImportSummary.Status.DONE
                ? notices.stayAndWarn("The import had finished before it could be stopped.")
                : notices.stay("The import is stopped. What it has already created stays.");
    }

    @GetMapping("/{id}/rejected")
    void downloadRejectedRows(@PathVariable UUID id, HttpServletResponse browser) {
        orders.download(HttpMethod.GET, Route.to("/imports/{id}/rejected.csv", id), null, browser);
    }

    /** The bytes go on untouched, with the name of their encoding. The service knows a workbook by its content. */
    private ImportSummary send(Upload upload, boolean dryRun) {
        Route route = Route.to("/imports")
                .with("dryRun", dryRun)
                .with("createProducts", upload.createProducts())
                .with("cashOnDelivery", upload.cashOnDelivery())
                .with("currency", upload.currency())
                .with("sheet", upload.sheet())
                .with("fileName", upload.file().getOriginalFilename());
        return orders.upload(
                route,
                upload.file().getResource(),
                new MediaType("text", "csv", upload.encoding()),
                ImportSummary.class);
    }

    private void describe(UUID id, Route problems, Model model) {
        ImportSummary run = orders.get(Route.to("/imports/{id}", id), ImportSummary.class);
        model.addAttribute("run", run)
                .addAttribute("name", requireNonNullElse(run.fileName(), "Unnamed file"))
                .addAttribute("problems", orders.page(problems, ImportProblem.class))
                .addAttribute(
                        "sample",
                        run.dryRun()
                                ? orders.get(Route.to("/imports/{id}/sample", id), ImportSample.class)
                                : ImportSample.EMPTY);
        if (run.status() == ImportSummary.Status.FAILED) {
            orders.find(Route.to("/imports/{id}/first-rows", id), FirstRows.class)
                    .ifPresent(top -> model.addAttribute("matching", new Matching(top)));
        }
    }

    private static Route problemsOf(UUID id) {
        return Route.to("/imports/{id}/problems", id);
    }
}
