package dev.waybill.delivery.manifest;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.shipping.ManifestView;
import dev.waybill.delivery.label.LabelFile;
import dev.waybill.delivery.printing.Printable;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.paging.PageRequest;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.UUID;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/manifests")
@Allow({Role.WORKER, Role.VIEWER})
@Tag(name = "Manifests")
class ManifestController {

    private final Manifests manifests;
    private final OpenManifests open;
    private final PrintManifests print;

    ManifestController(Manifests manifests, OpenManifests open, PrintManifests print) {
        this.manifests = manifests;
        this.open = open;
        this.print = print;
    }

    @PostMapping
    @Allow(Role.WORKER)
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Put the packed or printed parcels that are on no manifest on one for each carrier")
    Page<ManifestView> makeManifests(Caller caller) {
        return new Page<>(open.open(caller), null);
    }

    @GetMapping
    @Operation(summary = "List manifests, newest first")
    Page<ManifestView> listManifests(PageRequest page) {
        return page.page(
                manifests.newestFirst(page.after(UUID::fromString).orElse(null), page.fetchSize()), ManifestView::id);
    }

    @GetMapping("/{id}")
    @Operation(summary = "Show a manifest")
    ManifestView getManifest(@PathVariable UUID id) {
        return manifests.get(id);
    }

    @GetMapping("/{id}/file")
    @Operation(summary = "Get a manifest's sheet")
    @ApiResponse(
            responseCode = "200",
            description = "The sheet",
            content = @Content(mediaType = MediaType.APPLICATION_PDF_VALUE))
    ResponseEntity<byte[]> getManifestFile(@PathVariable UUID id) {
        return Printable.reply("manifest-" + id, new LabelFile(MediaType.APPLICATION_PDF, print.pdf(id)));
    }
}
