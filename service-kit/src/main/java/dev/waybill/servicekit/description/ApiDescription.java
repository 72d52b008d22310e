package dev.waybill.servicekit.description;

import dev.waybill.contracts.Problem;
import dev.waybill.servicekit.access.Caller;
import io.swagger.v3.core.converter.ModelConverters;
import io.swagger.v3.core.util.AnnotationsUtils;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.headers.Header;
import io.swagger.v3.oas.models.info.Info;
import io.swagger.v3.oas.models.info.License;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.IntegerSchema;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.security.SecurityRequirement;
import io.swagger.v3.oas.models.security.SecurityScheme;
import io.swagger.v3.oas.models.servers.Server;
import jakarta.validation.constraints.Size;
import java.io.IOException;
import java.util.Objects;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springdoc.core.customizers.PropertyCustomizer;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.io.Resource;
import org.springframework.http.HttpHeaders;
import org.springframework.web.servlet.config.annotation.ViewControllerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** The OpenAPI description, and Swagger UI as each service's front page. */
@Configuration(proxyBeanMethods = false)
class ApiDescription implements WebMvcConfigurer {

    static {
        SpringDocUtils.getConfig().addRequestWrapperToIgnore(Caller.class);
    }

    @Bean
    OpenAPI openApi(@Value("${spring.application.name}") String service) {
        var key = new SecurityScheme().type(SecurityScheme.Type.HTTP).scheme("bearer");
        return new OpenAPI()
                .info(new Info()
                        .title("Waybill " + service)
                        .version("v1")
                        .license(new License().name("Apache License 2.0").identifier("Apache-2.0")))
                .addServersItem(new Server().url("/").description("The service that serves this description"))
                .components(new Components().addSecuritySchemes("apiKey", key))
                .addSecurityItem(new SecurityRequirement().addList("apiKey"));
    }

    @Bean
    OpenApiCustomizer fitToGenerateFrom(@Value("classpath*:api-examples/*.json") Resource[] files) throws IOException {
        var examples = new Examples(files);
        return api -> {
            letEveryRouteAnswerWithAProblem(api);
            Promises.markIn(api);
            // The one field that is left out when it is empty.
            Objects.requireNonNull(api.getComponents().getSchemas().get("Problem"))
                    .getRequired()
                    .remove("errors");
            examples.addTo(api);
        };
    }

    private static void letEveryRouteAnswerWithAProblem(OpenAPI api) {
        var body = new MediaType().schema(new Schema<>().$ref("Problem"));
        var problem = new ApiResponse()
                .description("Refused or failed; `code` says why.")
                .addHeaderObject(
                        HttpHeaders.RETRY_AFTER,
                        new Header()
                                .description("With 429 or 503: the seconds to wait before repeating the request")
                                .schema(new IntegerSchema()))
                .content(new Content().addMediaType("application/problem+json", body));
        ModelConverters.getInstance(true).readAll(Problem.class).forEach(api.getComponents()::addSchemas);
        api.getComponents().addResponses("Problem", problem);
        api.getPaths().values().stream()
                .flatMap(path -> path.readOperations().stream())
                .forEach(operation -> operation
                        .getResponses()
                        .addApiResponse("4XX", new ApiResponse().$ref("Problem"))
                        .addApiResponse("default", new ApiResponse().$ref("Problem")));
    }

    /** The library describes the size of a list or a text, but not that of a map. */
    @Bean
    PropertyCustomizer mapsNameTheirSize() {
        return (field, type) -> {
            Size size = AnnotationsUtils.getAnnotation(Size.class, type.getCtxAnnotations());
            if (size != null && field.getAdditionalProperties() != null) {
                field.setMaxProperties(size.max());
            }
            return field;
        };
    }

    @Override
    public void addViewControllers(ViewControllerRegistry registry) {
        registry.addRedirectViewController("/", "/swagger-ui/index.html");
    }
}
