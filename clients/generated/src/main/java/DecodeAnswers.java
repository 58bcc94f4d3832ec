import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.openapitools.client.JSON;
import stock.infrastructure.Serializer;

/** Decodes lines of a schema's name, a tab and a document, with the generated Kotlin and the generated Java. */
public final class DecodeAnswers {
  public static void main(String[] arguments) throws Exception {
    List<String> lines = Files.readAllLines(Path.of(arguments[0]));
    for (String line : lines) {
      String[] parts = line.split("\t", 2);
      try {
        Serializer.getMoshi().adapter(Class.forName("stock.models." + parts[0])).fromJson(parts[1]);
        JSON.getGson().fromJson(parts[1], Class.forName("org.openapitools.client.model." + parts[0]));
      } catch (Exception failure) {
        throw new IllegalStateException(line, failure);
      }
    }
    System.out.println("Kotlin and Java each decoded " + lines.size() + " recorded answers.");
  }
}
